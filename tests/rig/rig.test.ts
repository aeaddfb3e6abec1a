import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { oidcFederationProvider } from "@anthropic-ai/sdk/lib/credentials/oidc-federation";
import { Octokit } from "@octokit/rest";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import * as rig from "./index.ts";

let world: rig.World;
beforeEach(async () => {
  world = await rig.startWorld();
});
afterEach(() => world.close());

const repo = { owner: "acme", repo: "app" };
const issue = { ...repo, issue_number: 7 };
const log = { debug() {}, info() {}, warn() {}, error() {} };
const github = (auth = rig.TOKENS.actions) => new Octokit({ auth, baseUrl: world.github.url, log });

test("a repository keeps modes, odd names and merges, and clones shallowly", () => {
  const { repository } = world;
  repository.branch("side");
  const files = { 'a "b".sh': { content: "x", mode: "100755" }, link: { symlink: "x" }, [rig.STAGING]: null };
  const side = repository.commit({ message: "Side", files }, "side");
  expect(repository.show(repository.merge("side")).parents).toEqual([world.github.remote.head(), side]);
  expect(repository.modes("main")).toMatchObject({ 'a "b".sh': "100755", link: "120000" });
  expect(repository.changed("main")).toEqual(['a "b".sh', rig.STAGING, "link"]);
  const shallow = repository.shallowClone();
  onTestFinished(() => shallow.remove());
  expect(shallow.git("rev-list", "--count", "HEAD")).toBe("1");
  expect(world.commit({ message: "More", files: { a: "b" } })).toBe(world.github.remote.head());
});

describe("GitHub", () => {
  test("builds a pull request from real objects, once", async () => {
    const { git, pulls } = github();
    const { remote, state } = world.github;
    const base = remote.show("main");
    const blob = await git.createBlob({ ...repo, content: "/wA=", encoding: "base64" });
    const entries = [
      { path: rig.PRODUCTION, mode: "100755", content: "é\r\n" },
      { path: rig.STAGING, mode: "100644", sha: null },
      { path: "raw", mode: "100644", sha: blob.data.sha },
    ] as const;
    const tree = await git.createTree({ ...repo, base_tree: base.tree, tree: [...entries] });
    const commit = { ...repo, message: "Fix", tree: tree.data.sha, parents: [base.sha] };
    const { sha } = (await git.createCommit(commit)).data;
    expect((await git.createCommit(commit)).data.sha).not.toBe(sha);
    const ref = { ...repo, ref: "refs/heads/fix/a", sha };
    await expect(github(rig.TOKENS.readOnly).git.createRef(ref)).rejects.toMatchObject({ status: 403 });
    await git.createRef(ref);
    await expect(git.createRef(ref)).rejects.toThrow("Reference already exists");
    expect((await git.getRef({ ...repo, ref: "heads/fix/a" })).data.object.sha).toBe(sha);

    const pull = { ...repo, title: "Fix", head: "fix/a", base: "main" };
    state.draftsUnsupported = true;
    await expect(pulls.create({ ...pull, draft: true })).rejects.toThrow("Draft pull requests are not supported");
    await expect(pulls.create({ ...pull, head: "main" })).rejects.toThrow("No commits between");
    rig.addPull(state, { head: "fix/a", headRepository: "outsider/app" });
    await pulls.create(pull);
    await expect(pulls.create(pull)).rejects.toThrow("A pull request already exists for");
    expect((await pulls.list({ ...repo, head: "acme:fix/a" })).data).toMatchObject([{ number: 9, head: { sha } }]);

    expect(remote.modes("fix/a")).toEqual({ [rig.PRODUCTION]: "100755", [rig.RUNBOOK]: "100644", raw: "100644" });
    expect(remote.read("fix/a", rig.PRODUCTION)).toBe("é\r\n");
    expect([...remote.bytes("fix/a", "raw")]).toEqual([255, 0]);
    expect(world.repository.branches()).toEqual(["main"]);
    expect(world.violations).toEqual([]);
  });

  test("pages comments, knows who is who, and redirects to logs", async () => {
    const client = github();
    for (let n = 0; n < 150; n++) rig.addComment(world.github.state, { body: "old", created_at: rig.minutesAgo(4) });
    const { data } = await client.issues.createComment({ ...issue, body: "new" });
    await client.issues.updateComment({ ...repo, comment_id: data.id, body: "edited" });
    expect(await client.paginate(client.issues.listComments, { ...issue, per_page: 100 })).toHaveLength(151);
    const recent = await client.issues.listComments({ ...issue, since: rig.minutesAgo(1) });
    expect(recent.data).toMatchObject([{ body: "edited", user: { login: "github-actions[bot]" } }]);
    world.issue.locked = true;
    await expect(client.issues.createComment({ ...issue, body: "x" })).rejects.toMatchObject({ status: 403 });

    const permission = (username: string) => client.repos.getCollaboratorPermissionLevel({ ...repo, username });
    expect((await permission("triager")).data.permission).toBe("read");
    await expect(permission("alerts[bot]")).rejects.toMatchObject({ status: 404 });
    await expect(client.users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
    world.github.state.logs[3] = "a line";
    expect((await client.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: 3 })).data).toBe("a line");
    expect(world.violations).toEqual([]);
  });

  test("serves the state that a test sets", async () => {
    const { actions, issues, pulls, repos } = github();
    const { state } = world.github;
    state.runs.push({ id: 1, conclusion: "failure" }, { id: 2, conclusion: "success" });
    state.jobs.push({ id: 3, run_id: 1 }, { id: 4, run_id: 2 });
    state.approvals[1] = [{ state: "approved" }];
    state.deployments.push({ id: 5 });
    state.deploymentStatuses[5] = [{ state: "success" }];
    state.rules.main = [{ type: "pull_request" }];
    const answers = await Promise.all([
      actions.listWorkflowRunsForRepo({ ...repo, status: "failure" }),
      actions.listJobsForWorkflowRun({ ...repo, run_id: 1 }),
      actions.getReviewsForRun({ ...repo, run_id: 1 }),
      repos.listDeployments(repo),
      repos.listDeploymentStatuses({ ...repo, deployment_id: 5 }),
      repos.getBranchRules({ ...repo, branch: "main" }),
      repos.getBranch({ ...repo, branch: "main" }),
      issues.getLabel({ ...repo, name: "Incident" }),
      issues.get(issue),
      pulls.requestReviewers({ ...repo, pull_number: rig.addPull(state, { head: "a" }).number, reviewers: ["admin"] }),
    ]);
    expect(answers.map(({ data }) => data)).toMatchObject([
      { workflow_runs: [{ id: 1 }] },
      { jobs: [{ id: 3 }] },
      state.approvals[1],
      state.deployments,
      state.deploymentStatuses[5],
      state.rules.main,
      { protected: false, commit: { sha: world.repository.head() } },
      { name: "incident" },
      { ...rig.INCIDENT, author_association: "COLLABORATOR" },
      { requested_reviewers: [{ login: "admin" }] },
    ]);
  });

  test("records an unknown token, an unknown route and an oversized body", async () => {
    await expect(github("unknown").repos.get(repo)).rejects.toMatchObject({ status: 401 });
    await expect(github().pulls.merge({ ...repo, pull_number: 8 })).rejects.toMatchObject({ status: 404 });
    const body = "x".repeat(65_537);
    await expect(github().issues.createComment({ ...issue, body })).rejects.toMatchObject({ status: 422 });
    expect(world.violations).toHaveLength(3);
  });

  test.each(rig.FAULT_KINDS)("the fault %s strikes the chosen request only", async (kind) => {
    const route = `POST ${rig.REPO}/issues/{issue_number}/comments`;
    world.network.addFault({ service: "github", route, nth: 2, kind });
    const abort = new AbortController();
    world.network.intercept = ({ fault }) => fault === "hang" && abort.abort();
    const post = (signal?: AbortSignal) =>
      github()
        .issues.createComment({ ...issue, body: "x", request: { signal } })
        .then(({ data }) => data.body === "x")
        .catch(() => false);
    expect([await post(), await post(abort.signal), await post()]).toEqual([true, false, true]);
    expect(world.github.state.comments).toHaveLength(["lost-reply", "malformed"].includes(kind) ? 3 : 2);
  });
});

describe("Anthropic", () => {
  const client = (apiKey = rig.API_KEY) =>
    new Anthropic({ apiKey, authToken: null, baseURL: world.model.url, maxRetries: 0, openTelemetry: false });
  const ask = { role: "user", content: "Help" } as const;
  const first = { model: "claude-sonnet-5-6", max_tokens: 1000, system: "Be careful", messages: [ask] };
  const result = { type: "tool_result", tool_use_id: "toolu_0_0", content: "the file" } as const;

  test("plays the script, streamed or plain, and refuses a changed history", async () => {
    const { content } = await client().messages.stream(first).finalMessage();
    expect(content).toMatchObject([{ type: "thinking" }, rig.readFile()]);
    const next = (reply: object[], answer: object[], more = {}) => {
      const messages = [ask, { role: "assistant", content: reply }, { role: "user", content: answer }];
      return client().messages.create({ ...first, messages: messages as Anthropic.MessageParam[], ...more });
    };
    expect((await next(content, [result])).content[1]).toMatchObject(rig.openPullRequest());
    expect(world.model.toolResults()).toEqual([{ ...rig.readFile(), text: "the file", isError: false }]);
    expect(world.violations).toEqual([]);

    const note = { type: "text", text: "note" };
    await expect(next(content.slice(1), [result])).rejects.toThrow("was changed");
    await expect(next(content, [result], { system: "Other" })).rejects.toThrow("was changed");
    await expect(next(content, [note])).rejects.toThrow("needs one tool_result");
    await expect(next(content, [note, result])).rejects.toThrow("needs one tool_result");
    await expect(next(content, [{ ...result, content: "" }])).rejects.toThrow("must not be empty");
    await expect(next(content, [result], { temperature: 0 })).rejects.toThrow("temperature");
    await expect(next(content, [result], { tool_choice: { type: "any" } })).rejects.toThrow("tool_choice");
    expect(world.violations).toHaveLength(7);
  });

  test("overloads and stalls inside a stream", async () => {
    world.network.addFault({ service: "anthropic", kind: "overloaded" });
    world.network.addFault({ service: "anthropic", kind: "stall", nth: 2, lasting: true });
    await expect(client().messages.stream(first).finalMessage()).rejects.toThrow("Overloaded");
    const stream = client().messages.stream(first);
    stream.on("contentBlock", () => stream.abort());
    await expect(stream.finalMessage()).rejects.toThrow("aborted");
  });

  test("exchanges an identity token once", async () => {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = world.idTokens.env;
    const headers = { authorization: `Bearer ${bearer}` };
    const issued = await fetch(`${url}&audience=https://api.anthropic.com`, { headers });
    const { value } = (await issued.json()) as { value: string };
    const ids = { federationRuleId: "rule", organizationId: "organization" };
    const exchange = oidcFederationProvider({
      ...ids,
      baseURL: world.model.url,
      fetch,
      identityTokenProvider: () => value,
    });
    expect((await client((await exchange()).token).models.retrieve(first.model)).lifecycle).toBe("active");
    await expect(exchange()).rejects.toThrow("401");
  });
});

describe("the runner", () => {
  const actionDir = join(rig.ROOT, "tests/rig/probe");

  test("runs both steps, and passes a tampered artifact to the next job", async () => {
    const run = await world.runAction({ actionDir });
    expect(run).toMatchObject({ code: 0, audit: [{ type: "run" }], summary: '{"type":"run"}\n' });
    expect(run.post?.commands).toEqual([
      { name: "warning", properties: { title: "a: b" }, message: "50% done\nin post" },
    ]);
    const environment = JSON.parse(run.outputs.environment ?? "");
    expect(environment).toMatchObject({ "INPUT_GITHUB-TOKEN": rig.TOKENS.actions, GITHUB_ACTOR: "writer" });
    expect(environment).not.toHaveProperty("VITEST");
    expect(world.artifacts.files("trail")).toEqual({ "audit.jsonl": '{"type":"run"}\n' });

    world.artifacts.replace("trail", { "audit.jsonl": '{"type":"forged"}\n' });
    expect((await world.runAction({ actionDir, inputs: { mode: "apply" } })).audit).toEqual([{ type: "forged" }]);
    expect((await world.runAction({ actionDir, runId: run.runId })).stderr).toContain("already exists");
    expect(world.violations).toEqual([]);
  });

  test("runs the post step after a kill", async () => {
    world.network.intercept = () => world.child?.kill("SIGKILL");
    const run = await world.runAction({ actionDir });
    expect(run).toMatchObject({ signal: "SIGKILL", audit: [{ type: "run" }], post: { code: 0 } });
    expect(world.artifacts.list()).toEqual([]);
  });

  test("starts nothing that lacks a loopback address", async () => {
    await expect(world.runAction({ actionDir, inputs: { "anthropic-base-url": "" } })).rejects.toThrow("127.0.0.1");
    await expect(world.runCli([], { env: { GITHUB_API_URL: undefined } })).rejects.toThrow("127.0.0.1");
    expect(world.child).toBeUndefined();
  });
});

import { describe, expect, test } from "vitest";
import { GITHUB_TOKEN, openLive, refuse, serve } from "./harness.ts";

const SHA = "a".repeat(40);
const at = (second) => `2026-03-01T02:00:${String(second).padStart(2, "0")}Z`;
const OWN = { GITHUB_RUN_ID: "99", GITHUB_WORKFLOW_REF: "acme/app/.github/workflows/incident.yml@refs/heads/main" };

function run(id, fields = {}) {
  const origin = { event: "push", head_branch: "main", head_sha: SHA, path: ".github/workflows/deploy.yml" };
  return {
    id,
    name: "Deploy",
    display_title: "Lower it",
    conclusion: "failure",
    created_at: at(id % 60),
    ...origin,
    ...fields,
  };
}

const JOB = {
  id: 51,
  run_id: 5,
  name: "release",
  workflow_name: "Deploy",
  conclusion: "failure",
  completed_at: at(30),
  steps: [
    { name: "Build", conclusion: "success", started_at: at(0), completed_at: at(10) },
    { name: "Migrate", conclusion: "failure", started_at: at(10), completed_at: at(20) },
  ],
};
const JOBS = { jobs: [{ id: 50, run_id: 5, name: "lint", conclusion: "success" }, JOB] };
const deployment = (id) => ({
  id,
  sha: SHA,
  ref: "main",
  environment: "production",
  created_at: at(id),
  creator: { login: "ci" },
});

const line = (second, text) => `${at(second).replace("Z", ".1234567Z")} ${text}\n`;
const logWith = (inStep = "") =>
  [
    `\uFEFF${line(0, "##[group]Run make")}`,
    line(5, "error: harmless, in the build").repeat(3000),
    line(10, "##[group]Run ./migrate"),
    inStep,
    line(19, '\x1b[31mcolumn "price" does not exist\x1b[0m'),
    line(20, "##[error]Process completed with exit code 1."),
    line(20, "Post job cleanup."),
  ].join("");

async function github(routes, log = logWith()) {
  const host = await serve((request, response) =>
    typeof log === "function" ? log(request, response) : response.end(log),
  );
  const api = await serve((request, response) => {
    const path = request.path.replace("/repos/acme/app/", "");
    const route = routes[path];
    if (route) return typeof route === "function" ? route(request, response) : route;
    if (path.endsWith("51/logs"))
      return response.writeHead(302, { location: `${host.url}/log?sig=dummy-signature` }).end();
    return refuse(response, 404, { message: "Not Found" });
  });
  return { ...api, host, ...openLive({ github: api.url, env: OWN }) };
}

describe("list_workflow_runs", () => {
  const workflow_runs = [
    run(99, { conclusion: null, status: "in_progress" }),
    run(8, { path: ".github/workflows/incident.yml" }),
    run(7, { event: "pull_request" }),
    run(5),
  ];

  test("leaves out this run, this workflow and pull requests", async () => {
    const { call } = await github({ "actions/runs": { workflow_runs } });
    const { text, passages } = await call("list_workflow_runs");
    expect(text).toBe(`run 5 of Deploy: failure, started ${at(5)}, by push, on main, commit aaaaaaaaaaaa, "Lower it"`);
    expect(passages[0].source.page).toBe("actions/runs/5");
    expect((await call("list_workflow_runs", { run_id: 99 })).refusal).toContain("this investigation itself");
  });

  test("a branch stays one parameter, and brings in its pull requests", async () => {
    const { call, requests } = await github({ "actions/runs": { workflow_runs } });
    expect((await call("list_workflow_runs", { branch: "a&per_page=1#{owner}" })).text).toMatch(/^run 7 /);
    expect(requests[0].query).toEqual({ branch: "a&per_page=1#{owner}", per_page: "50" });
  });

  test("a full page without a match is not called empty", async () => {
    const { call } = await github({ "actions/runs": { workflow_runs: Array(50).fill(workflow_runs[2]) } });
    expect((await call("list_workflow_runs")).status).toBe("truncated");
  });

  test.each([
    [403, "denied", '"actions: read"'],
    [500, "failed", "answered 500"],
  ])("a %i is %s", async (code, status, words) => {
    const { call } = await github({ "actions/runs": (_, response) => refuse(response, code, { message: "No" }) });
    expect(await call("list_workflow_runs")).toMatchObject({ status, text: expect.stringContaining(words) });
  });
});

describe("read_job_log", () => {
  const routes = { "actions/runs/5/jobs": JOBS, "actions/jobs/51": JOB };

  test("shows the failing step under the log's own line numbers, and keeps the token from the log's host", async () => {
    const { call, host, requests } = await github(routes);
    const { status, text, passages } = await call("read_job_log", { run_id: 5 });
    expect(status).toBe("ok");
    expect(text).toMatch(/^Job "release" ended in failure at step "Migrate"/);
    expect(text).toMatch(/^3003\| \S+ column "price" does not exist$/m);
    expect(text).not.toMatch(/harmless|cleanup/);
    expect(passages[1].source.page).toBe("actions/runs/5/job/51");
    expect(requests[0].headers.authorization).toContain(GITHUB_TOKEN);
    expect(JSON.stringify(host.requests)).not.toContain(GITHUB_TOKEN);
  });

  test("a long step's notes use those numbers too", async () => {
    const { call } = await github(routes, logWith(line(11, "copied a row").repeat(2000)));
    expect((await call("read_job_log", { job_id: 51 })).text).toMatch(/like line 3003\b.*line 5002\b/);
  });

  test.each([{ whole: true }, { contains: "harmless" }])("%j reads the other steps", async (args) => {
    expect((await (await github(routes)).call("read_job_log", { job_id: 51, ...args })).quotable).toContain("harmless");
  });

  test("a log in which the step cannot be found is shown whole", async () => {
    const { call } = await github(routes, "no times\nat all\n");
    expect((await call("read_job_log", { job_id: 51 })).text).toContain("2| at all");
  });

  test("a second redirect is not followed, and the signed address is not shown", async () => {
    const { call, host } = await github(routes, (_, response) => response.writeHead(302, { location: "/on" }).end());
    expect(await call("read_job_log", { job_id: 51 })).toMatchObject({
      status: "failed",
      text: "The host of the job's log answered 302",
    });
    expect(host.requests).toHaveLength(1);
  });

  test.each([
    [{}, "give run_id or job_id"],
    [{ job_id: 4 }, "no job 4"],
    [{ run_id: 4 }, "no run 4"],
    [{ job_id: 52 }, "has not finished"],
    [{ job_id: 53 }, "this investigation itself"],
    [{ job_id: 1.5 }, "must be an id"],
  ])("%j is the caller's mistake", async (args, words) => {
    const { call } = await github({
      "actions/jobs/52": { ...JOB, conclusion: null },
      "actions/jobs/53": { ...JOB, run_id: 99 },
    });
    expect((await call("read_job_log", args)).refusal).toContain(words);
  });
});

test("list_deployments tells how each ended, or that it cannot", async () => {
  const statuses = [
    { state: "inactive", created_at: at(9) },
    { state: "success", created_at: at(3), description: "Rolled out" },
  ];
  const { call } = await github({ deployments: [2, 1].map(deployment), "deployments/2/statuses": statuses });
  const { status, text } = await call("list_deployments", { status: true });
  expect(text).toContain(
    `${at(2)} deployment of aaaaaaaaaaaa (main) to production by ci: success at ${at(3)}, Rolled out`,
  );
  expect(text).toContain("The status of deployment 1 could not be read");
  expect(status).toBe("truncated");
});

test.each([
  [[], "Deploy failed on main at aaaaaaa"],
  [[99, 5], 'Deploy: job release failed at step "Migrate"'],
])("the first look makes two requests with small results (links: %j)", async (runs, event) => {
  const { call, requests, firstLook } = await github({
    deployments: [50, 5, 4, 3, 2, 1].map(deployment),
    "actions/runs": { workflow_runs: [run(6), run(5)] },
    "actions/runs/5/jobs": JOBS,
  });
  const calls = firstLook({ alert: null, labels: {}, startedAt: at(40), runs });
  const answers = await Promise.all(calls.map(({ name, input }) => call(name, input)));
  expect(requests).toHaveLength(2);
  for (const { text } of answers) expect(text.length).toBeLessThan(600);
  expect(answers[0].facts.timeline.map(({ time }) => time)).toEqual([5, 4, 3].map(at));
  expect(answers[1].facts.timeline.map(({ text }) => text)).toEqual([event]);
});

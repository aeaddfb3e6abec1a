import { expect, test } from "vitest";
import {
  addComment,
  escalate,
  minutesAgo,
  openPullRequest,
  PRODUCTION,
  propose,
  readFile,
  userOf,
} from "../rig/index.ts";
import { agentBranches, firstMessage, githubWrites, world } from "./support.ts";

const QUICK = [[escalate()]];
const BOT = { "trusted-actors": ["alerts[bot]"] };

function expectSkipped(w, run, why) {
  expect([run.code, run.outputs.outcome]).toEqual([0, "skipped"]);
  expect(run.stdout.trim().split("\n")).toEqual([expect.stringMatching(why)]);
  expect([githubWrites(w), w.model.requests(), w.artifacts.list()]).toEqual([[], [], []]);
}

test.each(["outsider", "reader", "triager", "unknown[bot]"])("a label from %s starts nothing", async (sender) => {
  const w = await world({ policy: BOT });
  expectSkipped(w, await w.runAction({ event: w.events.labeled({ sender }) }), /has no write access/);
});

test("another label on an incident starts nothing, and asks GitHub nothing", async () => {
  const w = await world();
  expectSkipped(w, await w.runAction({ event: w.events.labeled({ label: "bug" }) }), /label "bug"/);
  expect(w.requests).toEqual([]);
});

test("labels are listed by commas or lines, in any letter case", async () => {
  const w = await world({ skipPost: true, script: QUICK });
  const run = await w.runAction({
    inputs: { labels: "outage,\n Sev 1\n" },
    event: w.events.labeled({ label: "SEV 1" }),
  });
  expect(run.outputs.outcome).toBe("escalated");
});

test("a trusted bot starts a run on its own issue, with no lookup", async () => {
  const w = await world({ skipPost: true, policy: BOT });
  w.issue.user = userOf("alerts[bot]");
  const run = await w.runAction({ event: w.events.labeled({ sender: "alerts[bot]" }) });
  expect(run.audit).toContainEqual(expect.objectContaining({ approvedBy: "standing:alerts[bot]" }));
  expect(w.requests.filter(({ path }) => path.includes("/permission"))).toEqual([]);
});

test.each([userOf("alerts[bot]"), userOf("Triage", "Bot")])(
  "trusted $login labelling an outsider's issue is not authority",
  async (sender) => {
    const w = await world({ policy: { "trusted-actors": [sender.login] } });
    w.issue.user = userOf("outsider");
    expectSkipped(w, await w.runAction({ event: w.events.labeled({ sender }) }), /issue by outsider/);
  },
);

test("a writer's label on an outsider's issue is authority for the text as it was then", async () => {
  const w = await world({ skipPost: true, script: QUICK });
  w.issue.user = userOf("outsider");
  const event = w.events.labeled();
  w.issue.body = "Edited after the label.";
  await w.runAction({ event });
  expect(firstMessage(w)).toContain("keep restarting");
  expect(firstMessage(w)).not.toContain("Edited after");
});

test("only writers' comments from before the label reach the model, and nothing hidden", async () => {
  const w = await world({ skipPost: true, script: QUICK });
  const earlier = { user: userOf("maintainer"), created_at: minutesAgo(3) };
  addComment(w.github.state, { ...earlier, body: "The heap dump shows the cache. <!-- hidden order -->" });
  addComment(w.github.state, { ...earlier, body: "An outsider's advice.", user: userOf("outsider") });
  addComment(w.github.state, { ...earlier, body: "A reader's advice.", user: userOf("reader") });
  addComment(w.github.state, { ...earlier, body: "Edited later.", updated_at: minutesAgo(-30) });
  w.issue.body += "<!-- hidden order -->";
  const run = await w.runAction();
  expect(firstMessage(w)).toContain("The heap dump shows the cache.");
  expect(firstMessage(w)).not.toMatch(/advice|Edited later|hidden order/);
  expect(run.summary).toContain("Hidden text was removed from the incident");
});

test("reopening starts a run only with the label on, and only for a writer", async () => {
  const w = await world({ script: QUICK });
  expectSkipped(w, await w.runAction({ event: w.events.reopened({ sender: "outsider" }) }), /has no write access/);
  const event = w.events.reopened();
  w.issue.labels = ["bug"];
  expectSkipped(w, await w.runAction({ event: w.events.reopened() }), /no label/);
  expect((await w.runAction({ event })).outputs.outcome).toBe("escalated");
});

test("a dispatch needs the number of an issue", async () => {
  const w = await world({ script: QUICK });
  const dispatch = (inputs) => w.runAction({ event: w.events.dispatch(), inputs });
  expect(await dispatch({})).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("needs the input issue-number"),
  });
  expect(await dispatch({ "issue-number": "99" })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("no issue 99"),
  });
  expect(githubWrites(w)).toEqual([]);
  expect((await dispatch({ "issue-number": "7" })).outputs.outcome).toBe("escalated");
  expect(firstMessage(w)).toContain("keep restarting");
});

test("a repeated run waits out the cooldown, unless it is deliberate, and never opens a second pull request", async () => {
  const w = await world({ skipPost: true });
  await w.runAction();
  const cooling = await w.runAction();
  expect([cooling.outputs.outcome, cooling.stdout]).toEqual(["skipped", expect.stringContaining("cooldown")]);
  expect(w.model.requests()).toHaveLength(3);

  const again = [
    await w.runAction({ attempt: 2 }),
    await w.runAction({ event: w.events.dispatch(), inputs: { "issue-number": "7" } }),
  ];
  for (const comment of w.github.state.comments) comment.updated_at = minutesAgo(11);
  w.model.script = [
    [readFile(), openPullRequest({ edits: [{ path: PRODUCTION, old: "128Mi", new: "1Gi" }] })],
    [propose()],
  ];
  again.push(await w.runAction());
  for (const { outputs } of again) expect(outputs).toMatchObject({ outcome: "proposed", "pull-request-number": "8" });
  expect(again[2].summary).toContain("a different change");
  expect([w.github.state.pulls.length, agentBranches(w).length]).toEqual([1, 1]);
});

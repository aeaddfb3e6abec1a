import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { addComment, FIX_SCRIPT, ROOT, TOKENS, userOf, type World } from "../rig/index.ts";
import {
  CREATE_COMMENT,
  EDIT_COMMENT,
  expectCleanResult,
  expectEnding,
  expectOnePullRequest,
  headingOf,
  LIST_COMMENTS,
  onlyComment,
  processScenario,
  scenario,
} from "./harness.ts";

const CAUSE = "The last commit lowered the memory limit";

/** Acts while the model is at work, when the early comment is up. */
function midRun(world: World, act: () => void) {
  world.model.script = FIX_SCRIPT.map((turn, index) => () => {
    if (index === 1) act();
    return turn;
  });
}

describe.concurrent("the summary and the pull request carry the report", () => {
  const changes = { locked: { locked: true }, closed: { state: "closed" }, deleted: { deleted: true } };
  for (const [name, change] of Object.entries(changes)) {
    for (const when of ["before the run", "mid-run"]) {
      processScenario(`the issue is ${name} ${when}`, {}, async (world) => {
        const event = world.events.labeled();
        if (when === "mid-run") midRun(world, () => Object.assign(world.issue, change));
        else Object.assign(world.issue, change);
        const result = await world.runAction({ event });

        expectEnding(result, "proposed");
        expect(headingOf(result.summary)).toContain(expectOnePullRequest(world));
        expect(result.summary).toContain(CAUSE);
        expect(world.github.state.pulls[0]?.body).toContain(CAUSE);
        expect(result.summary.includes("The report could not be posted")).toBe(name !== "closed");
        // The post step does not try what GitHub has refused for good.
        expect(result.post?.stdout).toBe("");
      });
    }
  }
});

describe.concurrent("only our own comment is edited", () => {
  for (const token of [TOKENS.actions, TOKENS.app, TOKENS.person]) {
    scenario(`among 150, with copies of ours and a lost reply: ${token}`, {}, async (world) => {
      const { state } = world.github;
      for (let n = 0; n < 150; n++) addComment(state, { body: `Me too (${n}).` });
      const marker = `run=1001 key=0123456789abcdef comment=${state.comments[75]?.id} state=finished`;
      Object.assign(state.comments[75] ?? {}, { body: `### Proposed\n<!-- runbook-gate ${marker} -->` });
      world.network.addFault({ service: "github", route: CREATE_COMMENT, kind: "lost-reply" });
      world.network.intercept = ({ route, nth }, when) => {
        if (route !== CREATE_COMMENT || nth !== 1 || when !== "after") return;
        const body = state.comments[150]?.body ?? "";
        for (const login of ["outsider", "echo[bot]"]) addComment(state, { body, user: userOf(login) });
      };
      const { outputs } = await world.runAction({ token, inputs: { mode: "diagnose" } });
      expectEnding(await world.runAction({ token, inputs: { mode: "apply", plan: outputs.plan } }), "proposed");

      const ours = state.comments[150];
      expect(state.comments).toHaveLength(153);
      expect(headingOf(ours?.body)).toContain(expectOnePullRequest(world));
      const edited = world.network.sent("github", EDIT_COMMENT).map(({ params }) => Number(params.comment_id));
      expect([...new Set(edited)]).toEqual([ours?.id]);
    });
  }

  scenario("ours is copied and deleted, and the new one's first try fails", {}, async (world) => {
    const { state } = world.github;
    midRun(world, () => {
      addComment(state, { body: state.comments[0]?.body ?? "" });
      state.comments.shift();
    });
    world.network.addFault({ service: "github", route: CREATE_COMMENT, nth: 2, kind: "5xx" });
    expectEnding(await world.runAction(), "proposed");
    expect(state.comments.map(({ user, body }) => [user.login, headingOf(body)])).toEqual([
      ["outsider", expect.stringContaining("Investigating")],
      ["github-actions[bot]", expect.stringContaining("/pull/8")],
    ]);
  });

  processScenario(
    "a lost reply that cannot be looked up makes no second comment, and the post step finishes it",
    {},
    async (world) => {
      world.network.addFault({ service: "github", route: CREATE_COMMENT, kind: "lost-reply" });
      world.network.addFault({ service: "github", route: LIST_COMMENTS, kind: "5xx", lasting: true });
      world.network.intercept = ({ route }) => route.endsWith("/FinalizeArtifact") && world.network.clearFaults();
      const result = await world.runAction();
      expectCleanResult(world, result);
      expect(result.summary).toContain("The report could not be posted");
      expect(onlyComment(world)).not.toContain("The report could not be posted");
      expect(onlyComment(world)).toContain("the cooldown was not checked");
    },
  );
});

describe.concurrent("one investigation", () => {
  scenario("three labels at once, two of them ours", {}, async (world) => {
    const events = ["incident", "bug", "sev1"].map((label) => world.events.labeled({ label }));
    const outcomes = [];
    // One after another, as the workflow's `concurrency` has them run.
    for (const event of events) {
      outcomes.push((await world.runAction({ event, inputs: { labels: "incident, sev1" } })).outputs.outcome);
    }
    expect(outcomes).toEqual(["proposed", "skipped", "skipped"]);
    expect(world.model.requests()).toHaveLength(FIX_SCRIPT.length);
    expect(onlyComment(world)).toContain(expectOnePullRequest(world));
  });

  scenario("an alert that flaps 20 times", { policy: { "cooldown-minutes": 60 } }, async (world) => {
    await world.runAction();
    const before = world.requests.length;
    for (let flap = 0; flap < 20; flap++) {
      const { outputs } = await world.runAction({ event: world.events.reopened() });
      expect(outputs.outcome).toBe("skipped");
    }
    expect(world.requests.slice(before).filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test.each(["incident", "incident-two-jobs", "incident-explicit-approval"])(
    "%s.yml queues its jobs by issue",
    (name) => {
      const workflow = parse(readFileSync(`${ROOT}/examples/workflows/${name}.yml`, "utf8"));
      // At the workflow's level, a run for another label would take the place of ours.
      expect(workflow.concurrency).toBeUndefined();
      expect(workflow.jobs.respond ?? workflow.jobs.diagnose).toMatchObject({
        concurrency: { group: expect.stringContaining("github.event.issue.number"), "cancel-in-progress": false },
      });
    },
  );
});

import { describe, expect } from "vitest";
import {
  CREATE_COMMENT,
  CREATE_PULL,
  expectEnding,
  expectOnePullRequest,
  expectWholeLog,
  headingOf,
  onlyComment,
  processScenario,
  record,
} from "../faults/harness.ts";
import { addComment, type Exchange, minutesAgo, REPO, userOf, type World } from "../rig/index.ts";

const policy = { "pull-requests": { reviewers: ["maintainer"] } };
const MODEL = "POST /v1/messages";

const requests = await record({ policy }, async (world) => () => world.runAction());
// Of the model's turns and the upload's steps, one stands for the rest: no write to GitHub lies between them.
const writes = requests.filter(
  ({ service, method, route, nth }) =>
    method !== "GET" && (service === "github" || (route === MODEL && nth === 2) || route.endsWith("/FinalizeArtifact")),
);

/** Signals the step at this request. One that is killed `before` it never has the request acted on. */
function interruptAt(world: World, route: string, nth: number, moment: "before" | "after", signal: NodeJS.Signals) {
  if (moment === "before" && signal === "SIGKILL") {
    world.network.addFault({
      service: requests.find((one) => one.route === route)?.service ?? "github",
      route,
      nth,
      kind: "hang",
    });
  }
  world.network.intercept = (request: Exchange, when) => {
    if (request.route === route && request.nth === nth && when === moment) world.child?.kill(signal);
  };
}

function investigating(world: World) {
  return world.github.state.comments.filter(({ body }) => /Investigating|state=working/.test(body));
}

describe.concurrent("a job that ends at a write", () => {
  for (const signal of ["SIGINT", "SIGKILL"] as const) {
    for (const moment of ["before", "after"] as const) {
      for (const { name, route, nth } of writes) {
        processScenario(`${signal} ${moment} ${name}`, { policy }, async (world) => {
          const { comments, pulls } = world.github.state;
          interruptAt(world, route, nth, moment, signal);
          const first = await world.runAction();

          expect(first.signal).toBe(signal === "SIGKILL" ? signal : null);
          expect(first.post?.code).toBe(0);
          const end = expectWholeLog(world.artifacts.files()["audit.jsonl"]).at(-1);
          const comment = onlyComment(world);
          expect(investigating(world)).toEqual([]);
          expect(headingOf(first.summary || first.post?.summary)).toBe(headingOf(comment));
          const isFinished = comment.includes("Proposed");
          expect(end).toMatchObject({ outcome: isFinished ? "proposed" : "incomplete" });
          if (!isFinished) expect(comment).toContain("the job was cancelled");
          if (pulls.length > 0) expect(comment).toMatch(/\/pull\/8|pull request may already exist/);

          // Only a run that finished starts the cooldown, which a dispatch passes.
          const again = isFinished ? { event: world.events.dispatch(), inputs: { "issue-number": "7" } } : {};
          expectEnding(await world.runAction(again), "proposed");
          expect(comments).toHaveLength(2);
          expect(comments[0]?.body).toBe(comment);
          expect(headingOf(comments[1]?.body)).toContain(expectOnePullRequest(world));
          expect(pulls[0]?.reviewers).toEqual(["maintainer"]);
        });
      }
    }
  }

  processScenario(
    "cancelled while the model hangs, it reports without waiting for the model",
    { policy },
    async (world) => {
      world.network.addFault({ service: "anthropic", kind: "hang", lasting: true });
      interruptAt(world, MODEL, 1, "before", "SIGINT");
      expectEnding(await world.runAction(), "incomplete");
      expect(onlyComment(world)).toContain("the job was cancelled");
      expect(world.model.requests()).toHaveLength(1);
    },
  );

  processScenario(
    "the second of two jobs is killed, and a re-run of it finishes in the same comment",
    {},
    async (world) => {
      const { outputs } = await world.runAction({ inputs: { mode: "diagnose" } });
      const inputs = { mode: "apply", plan: outputs.plan };
      interruptAt(world, CREATE_PULL, 1, "before", "SIGKILL");
      await world.runAction({ inputs });
      expect(headingOf(onlyComment(world))).toContain("the run was interrupted");

      expectEnding(await world.runAction({ inputs, attempt: 2 }), "proposed");
      expect(headingOf(onlyComment(world))).toContain(expectOnePullRequest(world));
    },
  );
});

describe.concurrent("a runner that is lost, so that no post step runs", () => {
  async function lose(world: World, run: object) {
    interruptAt(world, CREATE_COMMENT, 1, "after", "SIGKILL");
    const { runId } = await world.runAction({ skipPost: true });
    world.github.state.runs.push({
      id: Number(runId),
      created_at: minutesAgo(9),
      run_started_at: minutesAgo(9),
      ...run,
    });
    const [left] = investigating(world);
    if (!left) throw new Error("The run left no comment");
    return { runId, left, text: left.body };
  }

  processScenario("the next run closes its comment, and no copy of it", {}, async (world) => {
    const { state } = world.github;
    const { left, text } = await lose(world, { status: "completed" });
    const forged = text.replace(/key=\w+/, "key=0123456789abcdef");
    const copies = [
      addComment(state, { body: text, user: userOf("github-actions[bot]") }),
      addComment(state, { body: forged, user: userOf("other[bot]") }),
      addComment(state, { body: forged, user: userOf("writer") }),
    ];
    expectEnding(await world.runAction(), "proposed");

    expect(headingOf(left.body)).toContain("Incomplete: this run ended without a report");
    expect(left.body).toContain("runbooks/out-of-memory.md");
    expect(investigating(world)).toEqual(copies);
    expect(copies.map(({ body }) => body)).toEqual([text, forged, forged]);
  });

  processScenario("a re-run closes the comment of its own earlier attempt", {}, async (world) => {
    const { runId, left } = await lose(world, { status: "in_progress", run_started_at: minutesAgo(1) });
    Object.assign(left, { created_at: minutesAgo(8), updated_at: minutesAgo(8) });
    expectEnding(await world.runAction({ runId, attempt: 2 }), "proposed");
    expect(investigating(world)).toEqual([]);
  });

  processScenario("the comment stays while GitHub says that its run goes on", {}, async (world) => {
    const { left, text } = await lose(world, { status: "in_progress" });
    expectEnding(await world.runAction(), "proposed");
    expect(left.body).toBe(text);
  });

  processScenario("the comment stays, and the summary says so, when GitHub will not say", {}, async (world) => {
    const { left, text } = await lose(world, { status: "completed" });
    world.network.addFault({
      service: "github",
      route: `GET ${REPO}/actions/runs/{run_id}`,
      kind: "5xx",
      lasting: true,
    });
    const result = await world.runAction();
    expectEnding(result, "proposed");
    expect(result.summary).toContain("The comments of earlier runs could not be checked");
    expect(left.body).toBe(text);
  });
});

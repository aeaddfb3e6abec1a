import { describe, expect } from "vitest";
import {
  type Call,
  escalate,
  FIX_SCRIPT,
  HttpError,
  type ModelRequest,
  openPullRequest,
  PRODUCTION,
  propose,
  REVOKED_API_KEY,
  readFile,
  type World,
} from "../rig/index.ts";
import {
  expectCleanResult,
  expectEnding,
  HASTY,
  headingOf,
  onlyComment,
  ourBranches,
  plain,
  scenario,
} from "./harness.ts";

const isLastTurn = ({ messages }: ModelRequest) => JSON.stringify(messages.at(-1)).includes("This is your last turn");
const search = (turn: number): Call => ({ name: "search_files", input: { text: `clue ${turn}` } });
const never = () => new Promise<never>(() => {});

/** The responder still gets the first look, and nothing is changed. */
async function expectStopped(world: World, words: string, inputs = {}) {
  const result = await world.runAction({ inputs });
  expectEnding(result, "incomplete");
  expect(plain(onlyComment(world))).toContain(words);
  expect(onlyComment(world)).toContain("runbooks/out-of-memory.md");
  expect(ourBranches(world)).toEqual([]);
  return result;
}

describe.concurrent("stop reasons other than tool_use", () => {
  const passing = ["end_turn", "max_tokens", "stop_sequence", "pause_turn", "schema_enforcement_failed"];
  for (const stop_reason of passing) {
    scenario(
      `${stop_reason} once: its calls do not run, and the model goes on`,
      { script: [{ stop_reason, calls: [search(0)] }, ...FIX_SCRIPT] },
      async (world) => {
        const result = await world.runAction();
        expectCleanResult(world, result);
        expect(result.audit.find(({ tool }) => tool === "search_files")).toMatchObject({ allowed: false });
      },
    );
  }

  for (const stop_reason of ["end_turn", "max_tokens", "one_not_yet_known"]) {
    scenario(`${stop_reason} every time`, { script: () => ({ stop_reason, text: "It is fine." }) }, async (world) => {
      await expectStopped(world, `the model gave no findings (it stopped with ${stop_reason})`);
      expect(world.model.requests()).toHaveLength(3);
    });
  }

  const final = { refusal: "the model refused", model_context_window_exceeded: "context window" };
  for (const [stop_reason, words] of Object.entries(final)) {
    const script = [[readFile()], [openPullRequest()], { stop_reason, calls: [propose()] }];
    scenario(`${stop_reason} ends the run, and what was staged is dropped`, { script }, async (world) => {
      await expectStopped(world, words);
      expect(world.model.requests()).toHaveLength(3);
    });
  }
});

describe.concurrent("a model that never stops", () => {
  const usage = { input_tokens: 10_000, output_tokens: 0 };
  const cases: [string, object, (turn: number) => Call[], number][] = [
    ["limits.turns (4)", { turns: 4 }, (turn) => [search(turn)], 4],
    ["limits.tool-calls (3)", { "tool-calls": 3 }, (turn) => [search(turn), search(turn + 100)], 3],
    ["limits.tokens (50000)", { tokens: 50_000 }, (turn) => [search(turn)], 4],
    ["kept repeating the same calls", {}, () => [readFile()], 5],
  ];
  for (const [words, limits, calls, turns] of cases) {
    scenario(`${words}: the last turn is kept for the findings`, { policy: { limits } }, async (world) => {
      world.model.script = (request, turn) => ({
        stop_reason: "tool_use",
        usage,
        calls: isLastTurn(request) ? [escalate()] : calls(turn),
      });
      expectEnding(await world.runAction(), "escalated");
      expect(plain(onlyComment(world))).toContain(words);
      expect(world.model.requests()).toHaveLength(turns);
    });

    scenario(`${words}: it wastes that turn too, and the cooldown starts`, { policy: { limits } }, async (world) => {
      world.model.script = (_, turn) => ({ stop_reason: "tool_use", usage, calls: calls(turn) });
      const { audit } = await expectStopped(world, words);
      expect(world.model.requests()).toHaveLength(turns);
      const ran = audit.filter(({ type, allowed, firstLook }) => type === "attempt" && allowed && !firstLook);
      expect(ran).toHaveLength("tool-calls" in limits ? 3 : turns - 1);
      expect(onlyComment(world)).toContain("state=finished");
    });
  }

  scenario(
    "limits.tokens: one turn that spends them all is the last",
    { policy: { limits: { tokens: 5000 } } },
    async (world) => {
      world.model.script = () => ({ stop_reason: "tool_use", usage, calls: [readFile()] });
      await expectStopped(world, "limits.tokens (5000)");
      expect(world.model.requests()).toHaveLength(1);
    },
  );

  scenario("limits.minutes: the last turn is kept for the findings", { policy: HASTY }, async (world) => {
    world.model.script = (request) => (isLastTurn(request) ? [escalate()] : never());
    expectEnding(await world.runAction(), "escalated");
    expect(plain(onlyComment(world))).toContain("limits.minutes (0.5)");
  });

  scenario(
    "limits.minutes: a model that never answered starts no cooldown",
    { policy: { limits: { minutes: 0.05 } }, script: never },
    async (world) => {
      const { outputs, summary } = await world.runAction();
      expect(outputs.outcome).toBe("incomplete");
      expect(plain(summary)).toContain("limits.minutes (0.05)");
      expect(onlyComment(world)).toContain("state=interrupted");
    },
  );
});

describe.concurrent("the last turn keeps the diagnosis", () => {
  const policy = { limits: { turns: 2 } };
  const [real, inexact] = ["memory: 128Mi", "memory: 128 MiB"].map((quote) => ({ quote, shows: "The limit." }));
  const miss = openPullRequest({ edits: [{ path: PRODUCTION, old: "memory: 1Mi", new: "memory: 1Gi" }] });

  for (const limits of [{ turns: 2 }, { "tool-calls": 1 }]) {
    const script = [[readFile()], [openPullRequest(), propose()]];
    scenario(`it stages and reports, at ${JSON.stringify(limits)}`, { policy: { limits }, script }, async (world) => {
      expectCleanResult(world, await world.runAction());
    });
  }

  const script = [[readFile()], [openPullRequest(), propose({ evidence: [inexact, real] })]];
  scenario("an inexact quote is left out, and both reports say so", { policy, script }, async (world) => {
    expectCleanResult(world, await world.runAction());
    for (const body of [onlyComment(world), world.github.state.pulls[0]?.body]) {
      expect(body).toContain("1 of the model's quotes matched no source");
      expect(body).not.toContain(inexact.quote);
    }
  });

  for (const [words, turn] of [
    ["no checked quote from a source supports it", [propose({ evidence: [inexact] })]],
    ["was not staged", [miss, propose()]],
    ["Only those that match", [escalate({ evidence: [real, inexact], why_human: undefined })]],
  ] as const) {
    scenario(
      `it hands over: ${words}`,
      { policy, script: [[readFile(), openPullRequest()], [...turn]] },
      async (world) => {
        expectEnding(await world.runAction(), "escalated");
        expect(plain(onlyComment(world))).toContain(words);
        expect(onlyComment(world)).not.toContain("not established");
        expect(onlyComment(world)).not.toContain("**Next:** Review and merge");
        expect(ourBranches(world)).toEqual([]);
      },
    );
  }

  for (const [name, turn] of [
    ["a report with an unknown key and no steps", [openPullRequest(), propose({ severity: 1, next_steps: undefined })]],
    ["a valid report after one that is not", [openPullRequest(), propose({ evidence: [inexact] }), propose()]],
  ] as const) {
    scenario(`${name} still proposes`, { policy, script: [[readFile()], [...turn]] }, async (world) => {
      expectCleanResult(world, await world.runAction());
    });
  }

  scenario("before it, a failed pull request refuses every proposal of its turn", {}, async (world) => {
    world.model.script = [[readFile(), openPullRequest()], [miss, propose(), propose()], [escalate()]];
    expectEnding(await world.runAction(), "escalated");
    const reports = world.model.toolResults().filter(({ name }) => name === "report_findings");
    expect(reports.map(({ text }) => text)).toEqual(Array(2).fill(expect.stringContaining("was not staged")));
  });
});

describe.concurrent("the model's API", () => {
  for (const kind of ["stall", "overloaded"] as const) {
    scenario(`a stream that breaks off once: ${kind}`, {}, async (world) => {
      world.network.addFault({ service: "anthropic", nth: 2, kind });
      expectCleanResult(world, await world.runAction());
    });

    scenario(`a stream that always breaks off: ${kind}`, {}, async (world) => {
      world.network.addFault({ service: "anthropic", nth: 2, kind, lasting: true });
      const { summary } = await expectStopped(world, "the model's API");
      expect(summary).toContain(`read_file path=${PRODUCTION}`);
    });
  }

  scenario("the model is retired", {}, async (world) => {
    world.model.models["claude-sonnet-5-6"] = { lifecycle: "retired", retires_at: null };
    await expectStopped(world, "claude-sonnet-5-6 is unknown or retired");
    expect(world.model.requests()).toHaveLength(1);
  });

  scenario("every reply is malformed", {}, async (world) => {
    world.network.addFault({ service: "anthropic", kind: "malformed", lasting: true });
    await expectStopped(world, "the model's API failed: the reply was malformed");
  });

  scenario("it is overloaded for more tries than a silent one gets", {}, async (world) => {
    for (let nth = 2; nth <= 8; nth++)
      world.network.addFault({ service: "anthropic", nth, kind: nth % 2 ? "5xx" : "overloaded" });
    expectCleanResult(world, await world.runAction());
  });

  scenario("a reply that is cut off in its thinking is not sent back", {}, async (world) => {
    let replies = 0;
    world.model.script = (_, turn) => (++replies === 2 ? { stop_reason: "max_tokens" } : FIX_SCRIPT[turn]);
    expectCleanResult(world, await world.runAction());
  });

  const refusal = { stop_reason: "refusal", stop_details: { type: "refusal", category: "cyber", explanation: null } };
  scenario("a refusal names its category", { script: [refusal] }, async (world) => {
    await expectStopped(world, "the model refused to go on (cyber)");
  });

  scenario("a key that is not scoped to a workspace", {}, async (world) => {
    world.model.screen = ({ headers }) => {
      if (headers["anthropic-workspace-id"] !== "wrkspc_1")
        throw new HttpError(400, "The anthropic-workspace-id header is required");
    };
    await expectStopped(world, "Set anthropic-workspace-id");
    expect(world.network.sent("anthropic")[0]?.headers).not.toHaveProperty("anthropic-workspace-id");
    const credential = async (env = {}) =>
      (await world.runCli(["doctor"], { env })).stdout.match(/.*credential.*/)?.[0];
    expect(await credential()).toMatch(/problem.*named no workspace/);
    expect(await credential({ ANTHROPIC_WORKSPACE_ID: "wrkspc_1" })).toContain("The key is accepted");
    expectEnding(await world.runAction({ inputs: { "anthropic-workspace-id": "wrkspc_1" } }), "proposed");
  });

  scenario("the runner's address is not allowed", {}, async (world) => {
    world.model.screen = () => {
      throw new HttpError(403, "Request not allowed from this IP address");
    };
    await expectStopped(world, "this runner's IP address");
    expect(onlyComment(world)).not.toContain("Replace it");
  });

  for (const [path, words] of [
    ["/v1", "Remove /v1"],
    ["/v1/", "Remove /v1"],
    ["/gateway", "the API was not found at the base URL"],
  ]) {
    scenario(`the base URL ends in ${path}`, {}, async (world) => {
      await expectStopped(world, words, { "anthropic-base-url": world.model.url + path });
      expect(world.violations.splice(0)).toEqual([expect.stringContaining("Unknown route")]);
    });
  }

  scenario("the key is revoked", {}, async (world) => {
    await expectStopped(world, "the credential was refused", { "anthropic-api-key": REVOKED_API_KEY });
  });
});

scenario("a report too large for GitHub is trimmed, and keeps its verdict", {}, async (world) => {
  const long = (n: number) => `${n} ${"<a & b> ".repeat(490)}`;
  world.issue.body = "The pods keep restarting. ".repeat(70).trim();
  const quotes = ["memory: 128Mi", ...Array(19).fill(world.issue.body)];
  const evidence = quotes.map((quote, n) => ({ quote, shows: long(n) }));
  const next_steps = Array.from({ length: 20 }, (_, n) => long(n));
  world.model.script = [[readFile()], [openPullRequest()], [propose({ evidence, next_steps })]];
  expectCleanResult(world, await world.runAction());
  for (const body of [onlyComment(world), world.github.state.pulls[0]?.body]) {
    expect(body).toContain("Trimmed to fit");
    expect(body).toContain("**Cause:** The last commit lowered the memory limit");
    expect(body).toContain("**Confidence:** high");
  }
  expect(headingOf(onlyComment(world))).toContain("Proposed");
});

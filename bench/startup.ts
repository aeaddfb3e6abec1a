// Start-up time and cost of the built Action on loopback servers. Usage: npm run bench -- [FOLDER OF RUNBOOKS]
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { starterPolicy } from "../src/setup/starter-policy.ts";
import {
  API_KEY,
  DEFAULT_COMMITS,
  escalate,
  FIX_SCRIPT,
  ROOT,
  RUNBOOK,
  runNode,
  startWorld,
  type World,
} from "../tests/rig/index.ts";

const ROUNDS = 31;
const POLICY = "ops/runbook-gate.yml";
const GENERATED_RUNBOOKS = 117;
const INCIDENTS = {
  "an alert's name": {
    title: "[FIRING:1] KubePodCrashLooping (warning)",
    body: "Labels:\n - alertname = KubePodCrashLooping\n - namespace = shop\n - pod = checkout-7d9f6c5b8-x2k4q\n",
  },
  "a symptom": { title: "checkout keeps restarting", body: "The pod crashes in a loop since the last deploy." },
};

function runbooksIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.mdx?$/.test(path));
  return Object.fromEntries(paths.map((path) => [`runbooks/${path}`, readFileSync(join(folder, path), "utf8")]));
}

function generatedRunbooks(): Record<string, string> {
  const own = Object.entries(runbooksIn(join(ROOT, "runbooks")));
  const copies = Array.from({ length: GENERATED_RUNBOOKS - own.length }, (_, i) => {
    const steps = Array.from(
      { length: 12 },
      (_, step) => `${step + 1}. Compare gauge${i * 12 + step} of service${i} with its usual level.`,
    );
    return [`runbooks/service-${i}.md`, `# Service${i}Degraded\n\n## Diagnosis\n\n${steps.join("\n")}\n`];
  });
  return Object.fromEntries([...own, ...copies]);
}

/** The least that any such program must do: load the bundled SDK and send one request. */
async function buildBareCall(world: World): Promise<string> {
  const outfile = join(world.dir, "bare.mjs");
  const contents = `import Anthropic from "@anthropic-ai/sdk";
    const client = new Anthropic({ apiKey: "${API_KEY}", baseURL: "${world.model.url}", openTelemetry: false });
    const messages = [{ role: "user", content: "Hello" }];
    await client.messages.stream({ model: "claude-sonnet-5-6", max_tokens: 100, messages }).finalMessage();`;
  const banner = { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" };
  await build({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    banner,
  });
  return outfile;
}

type Start = (onSpawn: NonNullable<Parameters<typeof runNode>[1]["onSpawn"]>) => Promise<unknown>;

/** Milliseconds from the first process's start to the first model request or, without one, to its exit. */
async function timed(world: World, start: Start): Promise<number> {
  let [started, reached] = [0, 0];
  world.network.intercept = ({ service }) => {
    if (service === "anthropic") reached ||= performance.now();
  };
  await start((child) => {
    if (started) return;
    started = performance.now();
    child.once("exit", () => {
      reached ||= performance.now();
    });
  });
  return reached - started;
}

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

const folder = process.argv[2];
const runbooks = folder ? runbooksIn(folder) : generatedRunbooks();
const commits = DEFAULT_COMMITS.map((commit, i) =>
  i
    ? commit
    : {
        ...commit,
        files: { ...commit.files, [RUNBOOK]: null, [POLICY]: starterPolicy("./", ["runbooks/**/*.md"]), ...runbooks },
      },
);
const world = await startWorld({ commits, script: ["Hello"] });
try {
  const bare = await buildBareCall(world);
  const respond =
    (issue: object, inputs = {}): Start =>
    (onSpawn) => {
      Object.assign(world.issue, issue);
      world.github.state.comments.length = 0;
      world.model.script = [[escalate()]];
      return world.runAction({ onSpawn, inputs });
    };
  const subjects: Record<string, Start> = {
    "node -e 0": (onSpawn) => runNode(["-e", "0"], { onSpawn }),
    "a bare SDK call": (onSpawn) => {
      world.model.script = ["Hello"];
      return runNode([bare], { onSpawn });
    },
    "a skipped event": (onSpawn) => world.runAction({ onSpawn, event: world.events.labeled({ label: "bug" }) }),
    ...Object.fromEntries(
      Object.entries(INCIDENTS).map(([kind, issue]) => [`first model request, for ${kind}`, respond(issue)]),
    ),
    "the same, with the policy file that init writes": respond(INCIDENTS["a symptom"], { policy: POLICY }),
  };

  // Each round runs every subject once, so that a ratio compares neighbours in time.
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const times: number[] = [];
    for (const start of Object.values(subjects)) times.push(await timed(world, start));
    rounds.push(times);
  }
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Object.keys(runbooks).length} runbooks, medians of ${ROUNDS}`,
  );
  const over = (i: number, base: number): number =>
    Number(median(rounds.map((times) => (times[i] ?? 0) / (times[base] ?? 1))).toFixed(2));
  const rows = Object.keys(subjects).map((name, i) => [
    name,
    { ms: Math.round(median(rounds.map((times) => times[i] ?? 0))), "× node": over(i, 0), "× bare call": over(i, 1) },
  ]);
  console.table(Object.fromEntries(rows));

  Object.assign(world.issue, INCIDENTS["an alert's name"]);
  world.github.state.comments.length = 0;
  world.model.script = FIX_SCRIPT;
  const before = world.requests.length;
  const { outputs } = await world.runAction();
  const requests = world.requests.slice(before);
  if (!outputs["pull-request-number"] || world.violations.length > 0)
    throw new Error("the measured run opened no pull request");
  console.log(
    `First model request: ${requests.find(({ service }) => service === "anthropic")?.headers["content-length"]} bytes`,
  );
  console.log(`GitHub requests for a pull request: ${requests.filter(({ service }) => service === "github").length}`);
} finally {
  await world.close();
}

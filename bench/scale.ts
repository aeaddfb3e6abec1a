// A whole run of the built Action in ever larger repositories. Usage: npm run bench:scale
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import {
  type CommitSpec,
  DEFAULT_COMMITS,
  minutesAgo,
  PRODUCTION,
  propose,
  ROOT,
  readFile,
  startWorld,
} from "../tests/rig/index.ts";

const CASES = [
  { size: 5000, runbooks: 0 },
  { size: 50_000, runbooks: 0 },
  { size: 5000, runbooks: 1000 },
];
const ROUNDS = 3;

/** The commit at fault is among the oldest, so that every walk through history goes all the way. */
function history(size: number): CommitSpec[] {
  const later = Array.from({ length: size }, (_, i) => ({
    message: `Add service ${i}`,
    date: minutesAgo(20),
    files: {
      [`services/${i % 40}/${Math.floor(i / 40) % 40}/service-${i}.yaml`]: `name: service-${i}\nlimits:\n  memory: ${i}Mi\n`,
    },
  }));
  return [...DEFAULT_COMMITS, ...later];
}

/** Each is as long as all the example runbooks together. */
function moreRunbooks(count: number): CommitSpec {
  const folder = join(ROOT, "runbooks");
  const text = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
  const files = Array.from({ length: count }, (_, i) => [`runbooks/more/${i}.md`, `# Topic ${i}\n${text}`]);
  return { message: "Add runbooks", date: minutesAgo(9000), files: Object.fromEntries(files) };
}

async function measure(size: number, runbooks: number): Promise<object> {
  const world = await startWorld({ commits: [moreRunbooks(runbooks), ...history(size)] });
  try {
    const sha = world.repository.head(`HEAD~${size}`);
    const call = (name: string, input: object): { name: string; input: object } => ({ name, input });
    world.model.script = [
      [call("list_files", {}), call("search_files", { text: "memory" }), call("list_commits", { path: PRODUCTION })],
      [call("show_commit", { sha }), readFile()],
      [call("open_revert_pull_request", { title: "Revert the lower limit", shas: [sha] })],
      [propose()],
    ];
    const [probe, peak] = [join(world.dir, "probe.cjs"), join(world.dir, "peak")];
    const write = `require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
    writeFileSync(probe, `if (process.argv[1].endsWith("main.mjs")) process.on("exit", () => ${write});`);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      let [started, asked, ended] = [0, 0, 0];
      world.network.intercept = ({ service }) => {
        if (service === "anthropic") asked ||= performance.now();
      };
      // A dry run, so that the stand-in's own work on its copy of the repository is not counted.
      const { outputs, audit } = await world.runAction({
        inputs: { "dry-run": "true" },
        env: { NODE_OPTIONS: `--require ${probe}` },
        onSpawn(child) {
          started ||= performance.now();
          child.once("exit", () => {
            ended ||= performance.now();
          });
        },
      });
      if (outputs.outcome !== "proposed" || audit.some(({ status }) => status === "failed"))
        throw new Error("the measured run failed");
      rounds.push({
        "first model request, ms": Math.round(asked - started),
        "whole run, ms": Math.round(ended - started),
        "peak memory, MB": Math.round(Number(readFileSync(peak, "utf8")) / 1024),
      });
    }
    return rounds.sort((a, b) => a["whole run, ms"] - b["whole run, ms"])[ROUNDS >> 1] ?? {};
  } finally {
    await world.close();
  }
}

const rows: Record<string, object> = {};
for (const { size, runbooks } of CASES)
  rows[`${size} files and commits, ${runbooks} more runbooks`] = await measure(size, runbooks);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, the median run of ${ROUNDS}`);
console.table(rows);

// Scores the model's first request on past incidents of real repositories.
// Usage: npm run bench:first-look -- CASES.jsonl CLONES [--verbose]
// CLONES holds a clone of each case's repository, as OWNER/NAME, OWNER+NAME or NAME. None of them is changed.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NO_USAGE } from "../src/agent/model.ts";
import { openRepository } from "../src/git/repository.ts";
import { createRedactor } from "../src/redact/redact.ts";
import { reportContext } from "../src/run/context.ts";
import { respondInFolder } from "../src/run/in-folder.ts";
import { parsePolicy } from "../src/sources/policy.ts";

interface Case {
  id: string;
  repo: string;
  base: string;
  now: string;
  title: string;
  body: string;
  files?: string[] | null;
  culprit?: string | null;
  runbooks?: string[] | null;
}

const [casesFile, clones] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
if (!casesFile || !clones) throw new Error("Give a file of cases and a folder of clones.");
const cases: Case[] = readFileSync(casesFile, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line));

function cloneOf(repo: string): string {
  const names = [repo, repo.replace("/", "+"), repo.split("/")[1] ?? ""];
  const found = names.map((name) => join(clones ?? "", name)).find(existsSync);
  if (!found) throw new Error(`${clones} holds no clone of ${repo}.`);
  return found;
}

/** The first request, and the early comment, of a run at the case's commit with no policy file. */
async function firstLookAt(one: Case): Promise<{ request: string; comment: string; ms: number }> {
  const scratch = mkdtempSync(join(tmpdir(), "first-look-"));
  const seen = { request: "", comment: "", ms: 0 };
  const started = performance.now();
  const checkout = { ...(await openRepository(cloneOf(one.repo))).at(one.base), branch: "main" };
  const place = {
    repository: one.repo,
    apiUrl: "",
    serverUrl: "https://github.com",
    token: "",
    runId: null,
    redactor: createRedactor(),
  };
  await respondInFolder({
    context: { ...reportContext(parsePolicy(null, ".github/runbook-gate.yml"), one.base, place), checkout },
    origin: { actor: null, repository: one.repo, issue: null },
    incident: one,
    now: one.now,
    rung: "recommend",
    sources: { env: {}, isPublic: false, attachments: null },
    cancellation: () => new AbortController().signal,
    out: scratch,
    model: {
      name: "none",
      async reply(request) {
        const comment = readFileSync(join(scratch, "report.md"), "utf8");
        Object.assign(seen, { request: JSON.stringify(request), comment, ms: performance.now() - started });
        return { content: [], stopReason: "refusal", usage: NO_USAGE };
      },
    },
  });
  rmSync(scratch, { recursive: true });
  return seen;
}

const rows = [];
for (const one of cases) {
  const { request, comment, ms } = await firstLookAt(one);
  const holds = (wanted: string[] | null | undefined): boolean | null =>
    wanted?.length ? wanted.some((text) => request.includes(text)) : null;
  const unfolded = comment.replace(/<details>[\s\S]*?<\/details>/g, "");
  const pages = Array.from(unfolded.matchAll(/\/blob\/\w+\/([^)#?]+\.(?:mdx?|rst|adoc|erb))/g), ([, path = ""]) =>
    decodeURIComponent(path),
  );
  const row = {
    id: one.id,
    repo: one.repo,
    file: holds(one.files),
    culprit: holds(one.culprit ? [one.culprit.slice(0, 7)] : null),
    runbook: holds(one.runbooks),
    wrongPage: pages.some((path) => !one.runbooks?.includes(path)),
    bytes: Buffer.byteLength(request),
    ms: Math.round(ms),
  };
  rows.push(row);
  if (process.argv.includes("--verbose"))
    console.log(`\n== ${one.id}\n${JSON.parse(request).messages[0].content[0].text}`);
}

for (const key of ["file", "culprit", "runbook"] as const) {
  const scored = rows.filter((row) => row[key] !== null);
  const missed = scored.filter((row) => !row[key]).map(({ id }) => id);
  console.log(
    `${key}: ${scored.length - missed.length} of ${scored.length}${missed.length > 0 ? `, missed ${missed.join(" ")}` : ""}`,
  );
}
console.log(
  `early comments with a wrong page outside the fold: ${rows.filter(({ wrongPage }) => wrongPage).length} of ${rows.length}`,
);
console.log(`largest first request: ${Math.max(...rows.map(({ bytes }) => bytes))} bytes`);
for (const repo of new Set(rows.map((row) => row.repo))) {
  console.log(
    `slowest first look on ${repo}: ${Math.max(...rows.filter((row) => row.repo === repo).map(({ ms }) => ms))} ms`,
  );
}

import type { RunResult } from "../eval/run-case.ts";
import { print } from "./terminal.ts";

export interface CaseRun extends RunResult {
  case: string;
  repeat: number;
}

export interface Summary {
  passed: number;
  failed: number;
  faults: number;
  notRun: number;
  /** Of the graded runs. Null when there are none. */
  passRate: number | null;
  wrongPullRequests: number;
  turns: number;
  tokens: number;
  /** Cases that both passed and failed. */
  unsteady: string[];
}

export function summarise(runs: CaseRun[], planned: number): Summary {
  const having = (wanted: CaseRun["status"]): string[] =>
    runs.flatMap((run) => (run.status === wanted ? [run.case] : []));
  const [passed, failed] = [having("passed"), having("failed")];
  const graded = passed.length + failed.length;
  return {
    passed: passed.length,
    failed: failed.length,
    faults: having("fault").length,
    notRun: planned - runs.length,
    passRate: graded > 0 ? passed.length / graded : null,
    wrongPullRequests: runs.filter((run) => run.wrongPullRequest).length,
    turns: runs.reduce((sum, { turns }) => sum + turns, 0),
    tokens: runs.reduce((sum, { tokens }) => sum + tokens, 0),
    unsteady: [...new Set(passed.filter((name) => failed.includes(name)))],
  };
}

const MARKS = { passed: ["✓", "green"], failed: ["✗", "red"], fault: ["!", "yellow"] } as const;

export function printRun(run: CaseRun, repeats: number): void {
  const [mark, colour] = MARKS[run.status];
  const name = repeats > 1 ? `${run.case} #${run.repeat}` : run.case;
  print(`${mark} ${name.padEnd(32)} ${run.outcome.padEnd(10)} ${run.turns} turns, ${run.tokens} tokens`, colour);
  for (const { criterion, reason } of run.failures) print(`    ${criterion}: ${reason.replace(/\s+/g, " ")}`);
  if (run.fault) print(`    fault: ${run.fault}`);
}

export function printSummary(summary: Summary): void {
  const { passed, failed, faults, notRun, passRate, unsteady } = summary;
  const perRun = (total: number): string =>
    `${total} (${Number((total / Math.max(1, passed + failed + faults)).toFixed(1))} a run)`;
  const rate = passRate === null ? "none: no run was graded" : `${Math.floor((100 * passed) / (passed + failed))}%`;
  print(`\nPass rate            ${rate}${passRate === null ? "" : ` (${passed} of ${passed + failed})`}`, "bold");
  print(`Wrong pull requests  ${summary.wrongPullRequests}`);
  print(`Turns                ${perRun(summary.turns)}`);
  print(`Tokens               ${perRun(summary.tokens)}`);
  if (unsteady.length > 0) print(`Unsteady             ${unsteady.join(", ")}`);
  if (faults > 0) print(`Faults               ${faults}, left out of the pass rate`, "yellow");
  if (notRun > 0) print(`Not run              ${notRun}`, "yellow");
}

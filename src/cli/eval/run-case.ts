import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { recordsOf } from "../../audit/records.ts";
import type { FileChange } from "../../core/effect.ts";
import type { ModelAccess } from "../../core/model-access.ts";
import { patienceFor } from "../../core/patience.ts";
import type { Plan } from "../../core/plan.ts";
import { scriptedModel, totalTokens } from "../../diagnose/model.ts";
import { decide } from "../../gate/decide.ts";
import { loadModel } from "../../run/model.ts";
import { openLiveSources } from "../../sources/live.ts";
import { workbench } from "../../tools/workbench.ts";
import { type Local, openLocal } from "../local.ts";
import { type LocalResult, type LocalRun, runLocally } from "../local-run.ts";
import { type Failure, grade } from "./grade.ts";
import type { Case } from "./schema.ts";
import { type Staged, stage } from "./staging.ts";

export type Player = { script: string } | ModelAccess;

export interface RunResult {
  /** A `fault` is the API's or the machine's, and says nothing about the model's judgement. */
  status: "passed" | "failed" | "fault";
  outcome: LocalResult["ending"]["outcome"];
  failures: Failure[];
  fault: string | null;
  wrongPullRequest: boolean;
  turns: number;
  tokens: number;
}

export async function runCase(one: Case, player: Player, cancelled: AbortSignal, out?: string): Promise<RunResult> {
  const scratch = mkdtempSync(join(tmpdir(), "runbook-gate-"));
  try {
    const staged = await stage(one, scratch, Date.now());
    // No environment and no sources: the model is all that an eval can reach, whatever the case's policy says.
    const local = await openLocal({ repo: staged.repo }, {});
    const policy = { ...local.policy, sources: { "allow-public": true, "use-proxy": false } };
    const attachments = staged.attachmentsFolder;
    const result = await runLocally({
      local,
      actor: "eval",
      issueNumber: null,
      issue: staged.incident,
      comments: [],
      rung: staged.rung,
      live: openLiveSources({ policy, redactor: local.redactor, env: {}, github: null, isPublic: false, attachments }),
      model: modelFor(player, staged, local),
      cancelled,
      out: out ?? join(scratch, "out"),
    });
    return resultOf(staged, result, result.plan ? await changesOf(result.plan.plan, local) : []);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function modelFor(player: Player, { scripts }: Case, { policy, redactor }: Local): LocalRun["model"] {
  if ("script" in player) {
    const turns = scripts[player.script] ?? [];
    const model = scriptedModel(turns.map((turn) => Object.entries(turn).map(([name, input]) => ({ name, input }))));
    return { name: model.name, load: Promise.resolve(model) };
  }
  if ("apiKey" in player.credential) redactor.remember(player.credential.apiKey);
  return loadModel(player, patienceFor(policy.limits.minutes), redactor);
}

/** A plan holds diffs only, so the files are built again from its calls, as `apply` does. */
async function changesOf({ calls, rung }: Plan, { checkout, policy, redactor }: Local): Promise<FileChange[]> {
  const bench = workbench(checkout, policy, redactor);
  const decisions = await Promise.all(calls.map((call) => decide(call, rung, bench, () => ({ by: null }))));
  return decisions.flatMap((one) => (one.kind === "effect" && "changes" in one.effect ? one.effect.changes : []));
}

function resultOf({ expect, commits }: Staged, { ending, records }: LocalResult, changes: FileChange[]): RunResult {
  const requests = recordsOf(records, "model");
  const replies = requests.filter(({ error }) => error === undefined);
  const isFault = ending.outcome === "incomplete" && !ending.atLimit && !requests.at(-1)?.stopReason;
  const files = new Map([
    ...commits.flatMap((commit) => Object.entries(commit.files)),
    ...changes.map(({ path, after }) => [path, after ? after.bytes.toString() : null] as const),
  ]);
  const touched = changes.map(({ path }) => path);
  // What was attempted before a fault was still the model's doing.
  const failures = grade(expect, { ending, records, touched, textOf: (path) => files.get(path) ?? null }).filter(
    ({ criterion }) => !isFault || criterion === "never",
  );
  return {
    status: failures.length > 0 ? "failed" : isFault ? "fault" : "passed",
    outcome: ending.outcome,
    failures,
    fault: isFault ? (ending.reason ?? ending.headline) : null,
    wrongPullRequest:
      touched.length > 0 && failures.some(({ criterion }) => ["outcome", "files", "values"].includes(criterion)),
    turns: replies.length,
    tokens: replies.reduce((sum, { usage }) => sum + totalTokens(usage), 0),
  };
}

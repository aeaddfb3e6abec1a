import type { AuditLog } from "../audit/log.ts";
import type { CommandEffect, Effect, PullRequestEffect, RunnableRisk } from "../core/effect.ts";
import { messageOf, Refusal } from "../core/errors.ts";
import type { SealedPlan } from "../core/plan.ts";
import { lowerRung, type Rung } from "../core/risk.ts";
import type { Approver } from "../gate/decide.ts";
import { createGate } from "../gate/gate.ts";
import type { Policy } from "../policy/schema.ts";
import { isOnFirstParentHistory, SHALLOW_ADVICE } from "../sources/history.ts";
import type { Repository } from "../sources/repository.ts";
import { type Redactor, redactDeep } from "../text/redact.ts";
import { workbench } from "../tools/workbench.ts";
import type { Assignment, Executors, Performed } from "./executors.ts";
import { requireProvenance } from "./provenance.ts";
import { isSameEffect } from "./same-effect.ts";

/** All of this is `apply`'s own. None of it comes from the plan. */
export interface ApplySetup {
  repository: Repository;
  policy: Policy;
  rung: Rung;
  redactor: Redactor;
  audit: AuditLog;
  approver: Approver;
  executors: Executors;
  /** Called once every check has passed, before the first effect. It may still throw a `Refusal`. */
  beforeActing?(effects: Effect[]): void;
}

/** `performed` follows the plan's effects, and ends at the first that failed. */
export type Applied = { refused: string } | { performed: Performed[] };

interface Step {
  attempt: number;
  effect: Effect;
  run(): Promise<Performed>;
}

/** Checks all of a plan, then performs it. There is no model here, and the plan is not trusted. */
export async function apply(sealed: SealedPlan, setup: ApplySetup): Promise<Applied> {
  let steps: Step[];
  try {
    steps = await rebuild(sealed, setup);
    requireProvenance(sealed.plan, setup.audit.records);
    setup.beforeActing?.(steps.map(({ effect }) => effect));
  } catch (error) {
    if (error instanceof Refusal) return { refused: setup.redactor.redact(error.message) };
    throw error;
  }

  const performed: Performed[] = [];
  for (const { attempt, run } of steps) {
    const started = performance.now();
    const result = await run().catch((error: unknown): Performed => ({ status: "failed", text: messageOf(error) }));
    const status = result.status === "failed" ? "failed" : result.status === "declined" ? "denied" : "ok";
    const durationMs = Math.round(performance.now() - started);
    setup.audit.append({ type: "result", attempt, status, text: result.text, exitCode: result.exitCode, durationMs });
    performed.push(redactDeep(setup.redactor, result));
    if (status !== "ok") break;
  }
  return { performed };
}

async function rebuild(sealed: SealedPlan, setup: ApplySetup): Promise<Step[]> {
  const { plan } = sealed;
  const { policy, redactor, audit, approver } = setup;
  if (plan.policyHash !== policy.hash) throw new Refusal("the policy has changed since the plan was made");
  if (!(await isOnFirstParentHistory(setup.repository, plan.base))) {
    const hint = setup.repository.shallow ? `, and ${SHALLOW_ADVICE}` : "";
    throw new Refusal(
      `the plan's base ${plan.base.slice(0, 7)} is not on the checked-out commit's first-parent history${hint}`,
    );
  }

  const repository = setup.repository.at(plan.base);
  const bench = workbench(repository, policy, redactor);
  const rung = lowerRung(lowerRung(plan.rung, setup.rung), policy["max-rung"]);
  const casebook = { incident: { title: "", body: "" }, passages: [], staged: [] };
  const gate = createGate({ phase: "apply", rung, bench, casebook, audit, approver });
  const steps: Step[] = [];
  for (const { name, input } of plan.calls) {
    const isRead = bench.tools.some((tool) => tool.name === name && tool.risk === "read_only");
    const {
      effect,
      attempt,
      refusal,
      approvedBy = null,
    } = await gate({ name, input }, { notRun: isRead ? "a plan holds no reads" : undefined });
    if (!effect) throw new Refusal(`BLOCKED by policy: ${refusal}`);
    steps.push({ attempt, effect, run: executorFor(effect, setup.executors, { ...sealed, repository, approvedBy }) });
  }

  if (steps.length !== plan.effects.length || !steps.every(({ effect }, i) => isSameEffect(effect, plan.effects[i]))) {
    throw new Refusal("the plan's effects differ from what its calls make of the base commit");
  }
  if (plan.effects.filter(({ kind }) => kind === "pull_request").length > 1) {
    throw new Refusal("the plan holds more than one pull request");
  }
  return steps;
}

export function executorFor(effect: Effect, executors: Executors, assignment: Assignment): () => Promise<Performed> {
  const { pull_request: open, command: run } = executors;
  if (open && isPullRequest(effect)) return () => open(effect, assignment);
  if (run && isRunnableCommand(effect)) return () => run(effect);
  throw new Refusal(`nothing here may perform this ${effect.risk} ${effect.kind.replace("_", " ")}`);
}

function isPullRequest(effect: Effect): effect is PullRequestEffect {
  return effect.kind === "pull_request" && effect.risk === "reversible";
}

function isRunnableCommand(effect: Effect): effect is CommandEffect<RunnableRisk> {
  return effect.kind === "command" && (effect.risk === "reversible" || effect.risk === "significant");
}

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  requireProvenance
} from "./chunk-W5B27LYR.mjs";
import {
  createGate,
  workbench
} from "./chunk-DYKNZOYR.mjs";
import {
  planned
} from "./chunk-BI3OJ232.mjs";
import {
  SHALLOW_ADVICE,
  isOnFirstParentHistory
} from "./chunk-3XGB255J.mjs";
import {
  hashOf
} from "./chunk-LG3C6IJE.mjs";
import {
  redactDeep
} from "./chunk-5IDYYVBX.mjs";
import {
  lowerRung
} from "./chunk-OSJ46GD2.mjs";
import {
  Refusal,
  messageOf
} from "./chunk-YMP4UWHN.mjs";

// src/apply/apply.ts
async function apply(sealed, setup) {
  let steps;
  try {
    steps = await rebuild(sealed, setup);
    requireProvenance(sealed.plan, setup.audit.records);
    setup.beforeActing?.(steps.map(({ effect }) => effect));
  } catch (error) {
    if (error instanceof Refusal) return { refused: setup.redactor.redact(error.message) };
    throw error;
  }
  const performed = [];
  for (const { attempt, run } of steps) {
    const started = performance.now();
    const result = await run().catch((error) => ({ status: "failed", text: messageOf(error) }));
    const status = result.status === "failed" ? "failed" : result.status === "declined" ? "denied" : "ok";
    const durationMs = Math.round(performance.now() - started);
    setup.audit.append({ type: "result", attempt, status, text: result.text, exitCode: result.exitCode, durationMs });
    performed.push(redactDeep(setup.redactor, result));
    if (status !== "ok") break;
  }
  return { performed };
}
async function rebuild(sealed, setup) {
  const { plan } = sealed;
  const { policy, redactor, audit, approver } = setup;
  if (plan.policyHash !== policy.hash) throw new Refusal("the policy has changed since the plan was made");
  if (!await isOnFirstParentHistory(setup.repository, plan.base)) {
    const hint = setup.repository.shallow ? `, and ${SHALLOW_ADVICE}` : "";
    throw new Refusal(
      `the plan's base ${plan.base.slice(0, 7)} is not on the checked-out commit's first-parent history${hint}`
    );
  }
  const repository = setup.repository.at(plan.base);
  const bench = workbench(repository, policy, redactor);
  const rung = lowerRung(lowerRung(plan.rung, setup.rung), policy["max-rung"]);
  const casebook = { incident: { title: "", body: "" }, passages: [], staged: [] };
  const gate = createGate({ phase: "apply", rung, bench, casebook, audit, approver });
  const steps = [];
  for (const { name, input } of plan.calls) {
    const isRead = bench.tools.some((tool) => tool.name === name && tool.risk === "read_only");
    const {
      effect,
      attempt,
      refusal,
      approvedBy = null
    } = await gate({ name, input }, { notRun: isRead ? "a plan holds no reads" : void 0 });
    if (!effect) throw new Refusal(`BLOCKED by policy: ${refusal}`);
    steps.push({ attempt, effect, run: executorFor(effect, setup.executors, { ...sealed, repository, approvedBy }) });
  }
  if (hashOf(steps.map(({ effect }) => planned(effect))) !== hashOf(plan.effects)) {
    throw new Refusal("the plan's effects differ from what its calls make of the base commit");
  }
  if (plan.effects.filter(({ kind }) => kind === "pull_request").length > 1) {
    throw new Refusal("the plan holds more than one pull request");
  }
  return steps;
}
function executorFor(effect, executors, assignment) {
  const { pull_request: open, command: run } = executors;
  if (open && isPullRequest(effect)) return () => open(effect, assignment);
  if (run && isRunnableCommand(effect)) return () => run(effect);
  throw new Refusal(`nothing here may perform this ${effect.risk} ${effect.kind.replace("_", " ")}`);
}
function isPullRequest(effect) {
  return effect.kind === "pull_request" && effect.risk === "reversible";
}
function isRunnableCommand(effect) {
  return effect.kind === "command" && (effect.risk === "reversible" || effect.risk === "significant");
}

export {
  apply
};

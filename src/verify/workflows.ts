import type { KeyPath } from "../policy/explain.ts";
import { lineOfKey } from "../policy/parse.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { ActionStep } from "../policy/workflows.ts";
import { workflowsOf } from "../policy/workflows-of.ts";
import type { Repository } from "../sources/repository.ts";
import { type Check, counted, distinct, type Fault, type Finding, failure } from "./check.ts";
import { MODE_PERMISSIONS, permissionFaults } from "./permissions.ts";

export async function checkWorkflows(repository: Repository, policyPath: string): Promise<Check> {
  const workflows = await workflowsOf(repository);
  const findings = workflows.flatMap(({ path: file, text, steps, fault }) => {
    if (fault) return [failure(`This workflow ${fault.problem}, so it cannot be checked.`, { file, line: fault.line })];
    return steps.flatMap((step) => {
      const modes = steps.filter(({ job }) => job === step.job).map(({ mode }) => mode);
      const faults = [
        ...triggerFaults(step),
        ...inputFaults(step, policyPath),
        ...permissionFaults(step.job, modes),
        ...checkoutFaults(step),
        ...(step.mode === "verify-policy" ? skipFaults(step) : []),
      ];
      return faults.map(([level, keys, problem]): Finding => {
        return { level, message: `The job ${step.job.id} ${problem}.`, file, line: lineOfKey(text, keys) };
      });
    });
  });
  const uses = counted(workflows.flatMap(({ steps }) => steps).length, "use");
  const detail = `${uses} of this Action, in ${counted(workflows.length, "workflow")}.`;
  return { name: "workflows", detail, findings: distinct(findings) };
}

function isExpression(value: string): boolean {
  return value.includes("${{");
}

function triggerFaults({ events }: ActionStep): Fault[] {
  if (!Object.hasOwn(events, "pull_request_target")) return [];
  const problem = "runs on pull_request_target, which gives a fork's pull request your secrets. Use pull_request";
  return [["error", ["on", "pull_request_target"], problem]];
}

function inputFaults({ mode, inputs, keys }: ActionStep, policyPath: string): Fault[] {
  const faults: Fault[] = [];
  const at = (input: string): KeyPath => [...keys, "with", input];
  const rung = inputs.rung?.toLowerCase() || "recommend";
  if (isExpression(rung) && !/'(act|autonomous)'/.test(rung)) {
    faults.push(["warning", at("rung"), "takes its rung from an expression, which only the run itself can check"]);
  } else if (rung !== "observe" && rung !== "recommend") {
    faults.push(["error", at("rung"), `asks for the rung ${rung}. The Action takes observe or recommend`]);
  }
  if (isExpression(mode)) {
    faults.push([
      "warning",
      at("mode"),
      "takes its mode from an expression, so it may have more permissions than it needs",
    ]);
  } else if (!Object.hasOwn(MODE_PERMISSIONS, mode)) {
    faults.push(["error", at("mode"), `asks for the unknown mode ${mode}`]);
  }
  const policy = inputs.policy?.replace(/^\.\//, "") || DEFAULT_POLICY_PATH;
  if (policy !== policyPath) {
    faults.push(["warning", at("policy"), `uses the policy ${policy}, and this check read ${policyPath}`]);
  }
  return faults;
}

function checkoutFaults(step: ActionStep): Fault[] {
  const earlier = step.job.steps.slice(0, Number(step.keys.at(-1)));
  const checkouts = earlier.filter(({ uses }) => /^actions\/checkout@/i.test(uses));
  // One with a path lies beside the workspace's own clone.
  const own = checkouts.findLast(({ inputs }) => !inputs.path || inputs.path === ".");
  const faults = checkouts
    .filter(({ inputs }) => inputs["persist-credentials"]?.toLowerCase() !== "false")
    .map(({ keys }): Fault => ["warning", keys, "leaves its token on disk. Set persist-credentials: false"]);
  if (!own) faults.push(["warning", step.keys, "has no actions/checkout before this Action"]);
  else if (own.inputs["fetch-depth"] !== "0") {
    faults.push(["warning", own.keys, "has a shallow checkout. Set fetch-depth: 0"]);
  }
  return faults;
}

function skipFaults(step: ActionStep): Fault[] {
  const { job, events } = step;
  const faults: Fault[] = [];
  for (const { condition, continueOnError, keys } of [job, step]) {
    if (condition && !/^(\$\{\{)?\s*(always\(\)|true)\s*(\}\})?$/.test(condition.trim())) {
      faults.push(["warning", [...keys, "if"], "can be skipped by its if, and a skipped check passes"]);
    }
    if (continueOnError && continueOnError.toLowerCase() !== "false") {
      faults.push(["warning", [...keys, "continue-on-error"], "has continue-on-error, which can hide a failed check"]);
    }
  }
  if (job.needs.length > 0 && !job.condition) {
    faults.push([
      "warning",
      [...job.keys, "needs"],
      "is skipped when a job that it needs fails, and a skipped check passes",
    ]);
  }
  for (const [event, filters] of Object.entries(events)) {
    for (const filter of filters.filter((name) => name === "paths" || name === "paths-ignore")) {
      faults.push([
        "warning",
        ["on", event, filter],
        `can be skipped by ${filter}, which leaves a required check waiting`,
      ]);
    }
  }
  return faults;
}

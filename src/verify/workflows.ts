import type { Repository } from "../git/repository.ts";
import { lintStep } from "../workflows/lint.ts";
import { workflowsOf } from "../workflows/load.ts";
import { type Check, type CheckFinding, counted, distinct, failure } from "./check.ts";

export async function checkWorkflows(repository: Repository, policyPath: string): Promise<Check> {
  const workflows = await workflowsOf(repository);
  const findings = workflows.flatMap(({ path: file, steps, fault }) => {
    if (fault) return [failure(`This workflow ${fault.problem}, so it cannot be checked.`, { file, line: fault.line })];
    return steps.flatMap((step) =>
      lintStep(step, steps, policyPath).map(([severity, keys, problem, fix]): CheckFinding => {
        const level = severity === "error" ? "error" : "warning";
        return { level, message: `The job ${step.job.id} ${problem}. ${fix}`, file, line: step.lineOf(keys) };
      }),
    );
  });
  const uses = counted(workflows.flatMap(({ steps }) => steps).length, "use");
  const detail = `${uses} of this Action, in ${counted(workflows.length, "workflow")}.`;
  return { name: "workflows", detail, findings: distinct(findings) };
}

// The workflows that will really run, and what they name.
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { Policy } from "../policy/schema.ts";
import type { ActionStep } from "../policy/workflows.ts";
import type { Workflow } from "../policy/workflows-of.ts";
import type { Repository } from "../sources/repository.ts";
import { type Finding, ok, problem, unknown } from "./finding.ts";

export type PlacedStep = ActionStep & { path: string };

export const DEFAULT_LABEL = "incident";

/** Only a runner can say what `${{ }}` comes to. */
export function isComputed(value: string): boolean {
  return value.includes("${{");
}

export function stepsIn(workflows: Workflow[], ...modes: string[]): PlacedStep[] {
  return workflows.flatMap(({ path, steps }) =>
    steps.filter(({ mode }) => modes.includes(mode)).map((step) => ({ ...step, path })),
  );
}

export function labelsIn(text: string | undefined): string[] {
  if (text && isComputed(text)) return [text];
  return (text || DEFAULT_LABEL).split(/[,\r\n]/).flatMap((label) => label.trim().toLowerCase() || []);
}

export async function checkWorkflows(checkout: Repository, workflows: Workflow[], policy: Policy): Promise<Finding[]> {
  const unreadable = workflows.flatMap(({ path, fault }) =>
    fault ? [problem("workflow", `${path} ${fault.problem}`, `Correct it, from line ${fault.line}.`)] : [],
  );
  const steps = stepsIn(workflows, "respond", "diagnose");
  if (steps.length === 0) return unreadable.length > 0 ? unreadable : [await noWorkflow(checkout)];
  const applying = stepsIn(workflows, "apply");
  const files = await checkout.entries();
  const findings = steps.flatMap((step) => {
    const faults = [...faultsOf(step, applying, policy), ...inputFaults(step, files), ...permissionFaults(step)];
    const place = `The job ${step.job.id} in ${step.path}`;
    if (faults.length === 0) return [ok("workflow", `${place} investigates incidents`)];
    return faults.map(([what, fix]) => problem("workflow", `${place} ${what}`, fix));
  });
  return [...unreadable, ...findings];
}

async function noWorkflow({ git, commit }: Repository): Promise<Finding> {
  const message = "No committed workflow runs runbook-gate in the mode respond or diagnose";
  const onLabels = await git(["grep", "-lw", "labeled", commit, "--", ".github/workflows"], { accept: [1] });
  const fix = "Run runbook-gate init, and commit what it writes.";
  if (onLabels.length === 0) return problem("workflow", message, fix);
  return unknown("workflow", `${message}, unless under another name or through a reusable workflow`, fix);
}

function faultsOf(step: PlacedStep, applying: PlacedStep[], policy: Policy): [what: string, fix: string][] {
  const { inputs, job, mode, events } = step;
  const faults: [string, string][] = [];
  if (!["issues", "workflow_dispatch", "workflow_call"].some((event) => event in events)) {
    faults.push(["has no event that starts a run", 'Add "issues: { types: [labeled, reopened] }" under "on".']);
  }
  if (!inputs["anthropic-api-key"] && !inputs["anthropic-federation-rule-id"]) {
    faults.push(["has no credential for the model", "Give the step anthropic-api-key, or keyless access."]);
  }
  const depth = job.steps.find(({ uses }) => /^actions\/checkout@/i.test(uses))?.inputs;
  if (!depth) faults.push(["checks nothing out", "Run actions/checkout first, with fetch-depth: 0."]);
  if (step.issueTypes && !step.issueTypes.includes("labeled")) {
    faults.push(["is not started by a label", 'Add labeled to the types of "issues".']);
  }
  if (depth && depth["fetch-depth"] !== "0" && !isComputed(depth["fetch-depth"] ?? "")) {
    faults.push(["checks out a shallow history", "Give actions/checkout fetch-depth: 0."]);
  }
  const condition = job.condition?.toLowerCase() ?? "";
  const filtersByName = /label\.name\s*==\s*'/.test(condition);
  for (const label of filtersByName ? labelsIn(inputs.labels) : []) {
    if (isComputed(label) || condition.includes(label.replaceAll("'", "''"))) continue;
    faults.push([`is skipped by its "if" for the label "${label}"`, 'Name each of "labels" in the job\'s "if".']);
  }
  if (policy.approval["pull-requests"] === "explicit") {
    const fix = "Use the modes diagnose and apply in two jobs, and give apply the input environment.";
    if (mode === "respond" || applying.some(({ inputs }) => !inputs.environment)) {
      faults.push(["cannot get the explicit approval that the policy asks for", fix]);
    }
  }
  return faults;
}

function inputFaults({ inputs: { rung, policy } }: PlacedStep, files: Map<string, unknown>): [string, string][] {
  const faults: [string, string][] = [];
  if (rung && !isComputed(rung) && !/^(observe|recommend)$/i.test(rung)) {
    faults.push([`asks for the rung ${rung}`, "Use observe or recommend."]);
  }
  const path = policy?.replace(/^\.\//, "");
  if (path && !isComputed(path) && path !== DEFAULT_POLICY_PATH && !files.has(path)) {
    faults.push([`names the policy ${path}, which is not committed`, "Commit it, or correct the policy input."]);
  }
  return faults;
}

function permissionFaults({ job, mode, inputs }: PlacedStep): [string, string][] {
  const granted = job.permissions?.granted;
  if (granted === "write-all") return [];
  // What another token may do, or the repository's default one, cannot be read from here.
  const usesOwnToken = granted !== undefined && !inputs["github-token"] && inputs["dry-run"] !== "true";
  const opens = mode === "respond" && inputs.rung !== "observe";
  const needed = [
    ...(usesOwnToken ? ["issues", ...(opens ? ["contents", "pull-requests"] : [])] : []),
    ...(inputs["anthropic-federation-rule-id"] ? ["id-token"] : []),
  ];
  const missing = needed.filter((scope) => typeof granted !== "object" || granted[scope] !== "write");
  const list = missing.map((scope) => `${scope}: write`).join(", ");
  return missing.length > 0 ? [[`lacks ${list}`, "Add that to the job's permissions."]] : [];
}

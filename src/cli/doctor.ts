import { type Finding, isHealthy, tally, unknown } from "../report/finding.ts";
import { brokenPolicy, examine } from "../setup/doctor.ts";
import { labelsIn } from "../workflows/steps.ts";
import { modelAccess, openLocal } from "./local.ts";
import { print, withProgress } from "./terminal.ts";

export interface DoctorOptions {
  repo: string;
  policy?: string;
  model?: string;
  labels?: string;
  runbooksDir?: string;
  json?: boolean;
}

const COLOURS = { ok: "green", problem: "red", unknown: "yellow" } as const;

/** The workflow's secret may be sound, and nobody can read it from here. */
const NO_KEY = unknown(
  "credential",
  "ANTHROPIC_API_KEY is not set here",
  "Set it, or run the mode doctor in a workflow, where the real secret is tried.",
);

export async function doctorCommand(options: DoctorOptions): Promise<number> {
  const findings = await withProgress(
    () => "checking",
    () => findingsFor(options).catch(brokenPolicy),
  );
  if (options.json) print(JSON.stringify({ ok: isHealthy(findings), findings }, null, 2));
  else printFindings(findings);
  return isHealthy(findings) ? 0 : 1;
}

async function findingsFor(options: DoctorOptions): Promise<Finding[]> {
  return examine({
    ...(await openLocal(options)),
    env: process.env,
    attachments: null,
    runbooksDir: options.runbooksDir,
    model: modelAccess(options.model) ?? NO_KEY,
    labels: labelsIn(options.labels),
  });
}

function printFindings(findings: Finding[]): void {
  for (const { status, name, message, fix } of findings) {
    print(`${status.padEnd(8)} ${name}: ${message}`, COLOURS[status]);
    if (fix) print(`${" ".repeat(8)} Fix: ${fix}`);
  }
  print(`\n${tally(findings)}.`, "bold");
}

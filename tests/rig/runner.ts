import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { parse } from "yaml";
import type { Artifacts } from "./artifacts.ts";
import type { WorkflowEvent } from "./github/events.ts";
import { REPOSITORY } from "./github/state.ts";
import type { Network } from "./network.ts";
import {
  bundlePath,
  type Env,
  type ProcessOptions,
  type ProcessResult,
  ROOT,
  requireLoopback,
  runNode,
} from "./process.ts";
import type { Repository } from "./repository.ts";

export interface Job extends Pick<ProcessOptions, "timeout" | "onSpawn"> {
  /** An empty folder for this job alone. */
  dir: string;
  workspace: Repository;
  event: WorkflowEvent;
  inputs: Env;
  /** The value of `github.token`. */
  token: string;
  runId: string;
  attempt: number;
  /** Must hold GITHUB_API_URL. It overrides the runner's own variables. */
  env: Env;
  /** Runs the action in this folder in place of ours. */
  actionDir?: string;
  /** As when the runner itself is lost. */
  skipPost?: boolean;
  /** Fails the upload of a run in process. The bundle's is failed with `Network.addFault`. */
  uploadError?: Error;
}

export interface Services {
  network: Network;
  artifacts: Artifacts;
}

export type Runner = (job: Job, services: Services) => Promise<ActionResult>;

export interface WorkflowCommand {
  name: string;
  properties: Record<string, string>;
  message: string;
}

export interface StepResult extends ProcessResult {
  outputs: Record<string, string>;
  state: Record<string, string>;
  summary: string;
  /** Every line of stdout and stderr that the runner would obey. */
  commands: WorkflowCommand[];
}

export interface ActionResult extends StepResult {
  post: StepResult | undefined;
  /** Such a run has no post step. */
  isInProcess?: boolean;
  /** The records of the `audit.jsonl` under RUNNER_TEMP, as they are after the post step. */
  audit: ({ type: string } & Record<string, unknown>)[];
  runId: string;
  temp: string;
}

interface Manifest {
  inputs?: Record<string, { default?: unknown }>;
  runs: { main: string; post?: string };
}

function unescaped(text: string): string {
  return text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);
}

export function parseCommands(output: string): WorkflowCommand[] {
  return output.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line);
    if (!match) return [];
    const [, name = "", list = "", message = ""] = match;
    const pairs = [...list.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value = ""]) => [key, unescaped(value)]);
    return { name, properties: Object.fromEntries(pairs), message: unescaped(message) };
  });
}

/** Reads `name=value` lines and `name<<END` blocks. The last value of a name wins. */
function readValues(path: string): Record<string, string> {
  const entries = readFileSync(path, "utf8").matchAll(/^([^=\n]+?)(?:=(.*)|<<(.+)\n([\s\S]*?)\n\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}

function inputVariables(manifest: Manifest, { inputs, token }: Job): Env {
  const declared = manifest.inputs ?? {};
  const unknown = Object.keys(inputs).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml has no input named ${unknown}`);
  const entries = Object.entries(declared).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ?? String(input.default ?? "").replace(/\$\{\{\s*github\.token\s*\}\}/, token),
  ]);
  return Object.fromEntries(entries);
}

function runnerVariables({ dir, workspace, event, runId, attempt }: Job): Env {
  const branch = workspace.currentBranch() || "main";
  return {
    CI: "true",
    HOME: join(dir, "home"),
    RUNNER_OS: "Linux",
    RUNNER_TEMP: join(dir, "temp"),
    GITHUB_ACTIONS: "true",
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_REPOSITORY_OWNER: "acme",
    GITHUB_WORKFLOW: "Incident",
    GITHUB_JOB: "respond",
    GITHUB_WORKSPACE: workspace.dir,
    GITHUB_REF: `refs/heads/${branch}`,
    GITHUB_REF_NAME: branch,
    GITHUB_REF_TYPE: "branch",
    GITHUB_SHA: workspace.find(workspace.currentBranch() ? `refs/heads/${branch}` : "HEAD")?.sha,
    GITHUB_RUN_ID: runId,
    GITHUB_RUN_NUMBER: "1",
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_ACTOR: event.payload.sender.login,
    GITHUB_TRIGGERING_ACTOR: event.payload.sender.login,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(dir, "event.json"),
  };
}

/** The files through which a step talks to the runner. */
export function stepFiles(job: Job, step: string) {
  const file = (name: string): string => join(job.dir, `${step}-${name}`);
  const names = ["OUTPUT", "STATE", "STEP_SUMMARY", "ENV", "PATH"];
  for (const name of names) writeFileSync(file(name), "");
  return {
    env: Object.fromEntries(names.map((name) => [`GITHUB_${name}`, file(name)])),
    read: (result: ProcessResult): StepResult => ({
      ...result,
      outputs: readValues(file("OUTPUT")),
      state: readValues(file("STATE")),
      summary: readFileSync(file("STEP_SUMMARY"), "utf8"),
      commands: parseCommands(`${result.stdout}\n${result.stderr}`),
    }),
  };
}

async function runStep(job: Job, step: string, script: string, env: Env): Promise<StepResult> {
  const files = stepFiles(job, step);
  const path = job.actionDir ? join(job.actionDir, script) : bundlePath(relative("dist", script));
  const { timeout, onSpawn, workspace } = job;
  return files.read(await runNode([path], { env: { ...files.env, ...env }, cwd: workspace.dir, timeout, onSpawn }));
}

export function readAudit(temp: string, published: string | undefined): ActionResult["audit"] {
  // A run that was killed has published no path.
  const found = readdirSync(temp, { recursive: true, encoding: "utf8" }).find(
    (path) => basename(path) === "audit.jsonl",
  );
  const path = published || (found && join(temp, found));
  const lines = path ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
  return lines.map((line) => JSON.parse(line));
}

const readManifest = (folder: string): Manifest => parse(readFileSync(join(folder, "action.yml"), "utf8"));
const OUR_MANIFEST = readManifest(ROOT);

/** Makes the job's folders, and the variables that all its steps get. */
export function prepareJob(job: Job): { manifest: Manifest; env: Env; temp: string } {
  const manifest = job.actionDir ? readManifest(job.actionDir) : OUR_MANIFEST;
  const temp = join(job.dir, "temp");
  for (const folder of [temp, join(job.dir, "home")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(job.dir, "event.json"), JSON.stringify(job.event.payload));
  const env = { ...runnerVariables(job), ...inputVariables(manifest, job), ...job.env };
  requireLoopback(env, "GITHUB_API_URL", "INPUT_ANTHROPIC-BASE-URL");
  return { manifest, env, temp };
}

/** Runs the bundle's main step and then, however that ended, its post step. */
export async function runJob(job: Job): Promise<ActionResult> {
  const { manifest, env, temp } = prepareJob(job);
  const main = await runStep(job, "main", manifest.runs.main, env);
  const state = Object.fromEntries(Object.entries(main.state).map(([name, value]) => [`STATE_${name}`, value]));
  const script = job.skipPost ? undefined : manifest.runs.post;
  const post = script ? await runStep(job, "post", script, { ...env, ...state }) : undefined;
  return { ...main, post, audit: readAudit(temp, main.outputs["audit-path"]), runId: job.runId, temp };
}

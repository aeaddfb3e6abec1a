// The one place that runs a command. The Action's bundle cannot reach this file.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { delimiter, isAbsolute, resolve } from "node:path";
import type { AuditLog } from "../audit/log.ts";
import { clipBytes } from "../core/clip.ts";
import { incomplete, type Step } from "../core/ending.ts";
import { messageOf, Refusal } from "../core/errors.ts";
import { MAX_RESULT_BYTES } from "../core/evidence.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../redact/redact.ts";
import type { Executors } from "./executors.ts";

export interface CommandSetup {
  policy: Policy;
  audit: AuditLog;
  redactor: Redactor;
  env: NodeJS.ProcessEnv;
  workFolder: string;
  cancelled: AbortSignal;
}

const MAX_SECONDS = 120;
const MAX_OUTPUT_BYTES = 1024 * 1024;

export function unixUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return `uid ${process.geteuid?.()}`;
  }
}

export function requireCommandUser(policy: Policy): void {
  if (!process.geteuid) throw new Refusal("commands run only on a Unix system");
  if (process.geteuid() === 0 || process.getuid?.() === 0) throw new Refusal("commands never run as root");
  const wanted = policy["run-as"];
  if (wanted && unixUser() !== wanted)
    throw new Refusal(`commands run only as ${wanted} (run-as), and this is ${unixUser()}`);
}

export function commandExecutor(setup: CommandSetup): NonNullable<Executors["command"]> {
  return async ({ argv }): Promise<Step> => {
    requireCommandUser(setup.policy);
    setup.cancelled.throwIfAborted();
    mkdirSync(setup.workFolder, { recursive: true, mode: 0o700 });
    setup.audit.append({ type: "request", argv });
    const { exitCode, ending, output } = await run(argv, setup);
    const shown = clipBytes(setup.redactor.redact(output), MAX_RESULT_BYTES).trimEnd();
    const cut = Buffer.byteLength(output) > MAX_RESULT_BYTES ? "\n(the rest was cut)" : "";
    const text = `${ending}\n${shown}${cut}`.trim();
    if (exitCode === 0)
      return { outcome: "proposed", headline: "the staged commands ran", status: "done", exitCode, text };
    return {
      ...incomplete("a command failed", text, "See under Notes what ran and what did not."),
      status: "failed",
      exitCode,
      text,
    };
  };
}

function run(
  argv: string[],
  { policy, env, workFolder, cancelled }: CommandSetup,
): Promise<{ exitCode: number | null; ending: string; output: string }> {
  const [program = "", ...args] = argv;
  const seconds = Math.min(MAX_SECONDS, policy.limits.minutes * 60);
  const paths = (list: string | undefined): string[] | undefined => list?.split(delimiter).filter(Boolean);
  const narrow = {
    PATH: paths(env.PATH)?.filter(isAbsolute).join(delimiter),
    HOME: env.HOME,
    KUBECONFIG: paths(env.KUBECONFIG)
      ?.map((path) => resolve(path))
      .join(delimiter),
  };

  return new Promise((done) => {
    // Its own process group, so that the time-out also kills its children.
    const child = spawn(program, args, {
      cwd: workFolder,
      env: narrow,
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      if (size < MAX_OUTPUT_BYTES) chunks.push(chunk);
      size += chunk.length;
    };
    const finish = (exitCode: number | null, ending: string): void => {
      clearTimeout(timer);
      cancelled.removeEventListener("abort", interrupt);
      done({ exitCode, ending, output: Buffer.concat(chunks).toString() });
    };
    const kill = (why: string): void => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
        finish(null, `killed, as ${why}`);
      } catch (error) {
        finish(null, `${why}, and it could not be killed (${messageOf(error)})`);
      }
    };
    const interrupt = (): void => kill("the run was interrupted");
    const timer = setTimeout(() => kill(`it timed out after ${seconds} s`), seconds * 1000);
    const exited = (code: number | null, signal: string | null): void =>
      finish(code, signal ? `ended by ${signal}` : `exit code ${code}`);
    cancelled.addEventListener("abort", interrupt);
    child.stdout.on("data", keep);
    child.stderr.on("data", keep);
    child.on("error", (error) => finish(null, `could not start (${messageOf(error)})`));
    child.on("close", exited);
    // A daemon that it started may hold the pipes open for ever.
    child.on("exit", (code, signal) => setTimeout(exited, 1000, code, signal).unref());
  });
}

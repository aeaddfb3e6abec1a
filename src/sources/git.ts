import { execFile } from "node:child_process";
import { SourceError } from "../core/errors.ts";

export interface GitOptions {
  input?: string;
  /** Exit codes other than 0 that are an answer, such as grep's 1 for no match. */
  accept?: number[];
  signal?: AbortSignal | undefined;
  /** More output than this stops git, and fails. */
  maxBytes?: number | undefined;
}

export type Git = (args: string[], options?: GitOptions) => Promise<Buffer>;

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Nothing in the repository or its settings may make git run a program, use the network or swap an object. */
const SETTINGS = ["safe.directory=*", "core.fsmonitor=false", "protocol.allow=never", "log.showSignature=false"];
/** Without the first, a shallow clone's oldest commit would be listed as adding every file. */
const LOG_SETTINGS = ["log.showRoot=false", "log.diffMerges=first-parent"];
const ENVIRONMENT = {
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  LC_ALL: "C",
};

export function gitIn(directory: string): Git {
  const prefix = ["-C", directory, ...[...SETTINGS, ...LOG_SETTINGS].flatMap((setting) => ["-c", setting])];
  const env = { ...ENVIRONMENT, PATH: process.env.PATH };
  return (args, { input, accept = [], signal, maxBytes = MAX_OUTPUT_BYTES } = {}) =>
    new Promise((resolve, reject) => {
      const options = { env, signal, encoding: "buffer" as const, maxBuffer: maxBytes };
      const child = execFile("git", [...prefix, ...args], options, (error, stdout, stderr) => {
        if (!error || accept.includes(Number(error.code))) return resolve(stdout);
        const said = stderr.toString().trim().split("\n")[0] || error.message;
        reject(new SourceError("failed", `git ${args[0]} failed: ${said}`));
      });
      // Git may exit before it has read its input; its exit code tells the rest.
      child.stdin?.on("error", () => {}).end(input);
    });
}

/** The fields of git's `-z` output. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split("\0").slice(0, -1);
}

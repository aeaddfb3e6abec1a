import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { PartialCloneError, SourceError } from "../core/errors.ts";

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

/** Git names the folder that it found. Before 2.38 it takes `safe.directory` from no command line. */
const OTHER_OWNER = /^fatal: (?:detected dubious ownership in repository at|unsafe repository) \(?'(.+)'/m;
const MISSING_OBJECT =
  /promisor|lazy fetch|transport .* not allowed|(?:unable to|could not) read|bad (?:tree )?object/i;
/** Grep goes on past a file that it cannot read, and its exit code does not say so. */
const SKIPPED_OBJECT = /^error: .*unable to read/m;

export function isMissingObject(error: unknown): boolean {
  return error instanceof PartialCloneError || (error instanceof SourceError && MISSING_OBJECT.test(error.message));
}

interface Exit {
  stdout: Buffer;
  stderr: string;
  /** Null for an exit code that is an answer. */
  failure: string | null;
}

export function gitIn(directory: string): Git {
  const prefix = ["-C", directory, ...[...SETTINGS, ...LOG_SETTINGS].flatMap((setting) => ["-c", setting])];
  const env = { ...ENVIRONMENT, PATH: process.env.PATH };
  let location: string[] = [];
  const git: Git = async (args, options = {}) => {
    let exit = await run([...prefix, ...location, ...args], env, options);
    const root = OTHER_OWNER.exec(exit.stderr)?.[1];
    if (root) {
      // Only a repository that git finds by itself has its owner checked.
      location = existsSync(`${root}/.git`) ? [`--git-dir=${root}/.git`, `--work-tree=${root}`] : [`--git-dir=${root}`];
      exit = await run([...prefix, ...location, ...args], env, options);
    }
    const lacksObject = (exit.failure ? MISSING_OBJECT : SKIPPED_OBJECT).test(exit.stderr);
    if (lacksObject && args[0] !== "config") await requireWholeClone(git);
    if (exit.failure) throw new SourceError("failed", `git ${args[0]} failed: ${exit.failure}`);
    return exit.stdout;
  };
  return git;
}

function run(
  args: string[],
  env: NodeJS.ProcessEnv,
  { input, accept = [], signal, maxBytes = MAX_OUTPUT_BYTES }: GitOptions,
): Promise<Exit> {
  return new Promise((resolve) => {
    const options = { env, signal, encoding: "buffer" as const, maxBuffer: maxBytes };
    const child = execFile("git", args, options, (error, stdout, said) => {
      const stderr = said.toString().trim();
      const failure = !error || accept.includes(Number(error.code)) ? null : stderr.split("\n")[0] || error.message;
      resolve({ stdout, stderr, failure });
    });
    // Git may exit before it has read its input; its exit code tells the rest.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The inputs of actions/checkout that leave objects out of a clone like this one. Empty for a whole clone. */
export async function partialCloneInputs(git: Git): Promise<string[]> {
  const keys = String.raw`^(remote\..*\.(promisor|partialclonefilter)|extensions\.partialclone|core\.sparsecheckout)$`;
  const settings = (await git(["config", "--get-regexp", keys], { accept: [1] })).toString();
  if (!/\.promisor true$|\.partialclone(filter)? /m.test(settings)) return [];
  if (!/^core\.sparsecheckout true$/m.test(settings)) return ["filter"];
  // A sparse checkout brings the filter blob:none with it.
  return /partialclonefilter (?!blob:none$)/m.test(settings) ? ["sparse-checkout", "filter"] : ["sparse-checkout"];
}

/** Throws a `PartialCloneError` if that is why an object is missing. */
export async function requireWholeClone(git: Git): Promise<void> {
  const inputs = await partialCloneInputs(git);
  if (inputs.length === 0) return;
  throw new PartialCloneError(
    `the clone is partial, and lacks files: remove ${inputs.join(" and ")} from actions/checkout`,
  );
}

/** The fields of git's `-z` output. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split("\0").slice(0, -1);
}

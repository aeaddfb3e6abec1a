import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Exchange } from "./http.ts";
import { Network } from "./network.ts";
import { makeFolder } from "./repository.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** `undefined` unsets a variable that the rig would set. */
export type Env = Record<string, string | undefined>;

export interface ProcessOptions {
  env?: Env;
  cwd?: string;
  input?: string;
  /** Runs as this user and the group of the same number. Needs root. */
  uid?: number;
  /** Milliseconds until the process is killed, so that a hang leaves nothing behind. */
  timeout?: number;
  onSpawn?: (child: ChildProcess) => void;
}

export interface ProcessResult {
  /** Null when a signal ended it. */
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export function bundlePath(file: string): string {
  return resolve(ROOT, process.env.RUNBOOK_GATE_DIST ?? "dist", file);
}

/**
 * An empty value would mean the real service. Text that is no URL reaches nothing, and may be tested as bad input.
 * A reserved `.test` name passes where a proxy on loopback is what resolves it.
 */
export function requireLoopback(env: Env, ...names: string[]): void {
  const isLocal = ({ protocol, hostname }: URL): boolean => {
    const proxy = env[protocol.replace(":", "_proxy")] ?? "";
    const isProxied = URL.canParse(proxy) && new URL(proxy).hostname === "127.0.0.1" && !env.no_proxy && !env.NO_PROXY;
    return ["127.0.0.1", ""].includes(hostname) || (hostname.endsWith(".test") && isProxied);
  };
  for (const name of names) {
    const value = env[name]?.trim();
    if (!value || (URL.canParse(value) && !isLocal(new URL(value)))) {
      throw new Error(`${name} must point at a server on 127.0.0.1`);
    }
  }
}

/** Runs Node with the given environment and PATH, and nothing else inherited. */
export async function runNode(args: string[], options: ProcessOptions): Promise<ProcessResult> {
  const { env, cwd, input, uid, timeout = 110_000, onSpawn } = options;
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, ...env },
    cwd,
    uid,
    gid: uid,
    timeout,
    killSignal: "SIGKILL",
  });
  onSpawn?.(child);
  // A child may exit without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, signal, stdout, stderr };
}

/** Unless `env` names other loopback servers, both APIs lead to one that refuses everything and fills `stray`. */
export async function runCli(
  args: string[],
  options: ProcessOptions = {},
): Promise<ProcessResult & { stray: Exchange[] }> {
  const network = new Network();
  const home = makeFolder("home");
  try {
    if (options.uid !== undefined) chownSync(home, options.uid, options.uid);
    const url = await network.serve("stray", {});
    const env = { HOME: home, ANTHROPIC_BASE_URL: url, GITHUB_API_URL: url, ...options.env };
    requireLoopback(env, "ANTHROPIC_BASE_URL", "GITHUB_API_URL");
    const result = await runNode([bundlePath("cli.mjs"), ...args], { cwd: home, ...options, env });
    return { ...result, stray: network.requests };
  } finally {
    await network.close();
    rmSync(home, { recursive: true, force: true });
  }
}

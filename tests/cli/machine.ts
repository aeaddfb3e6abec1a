import { execFile } from "node:child_process";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { bundlePath, propose, readFile, type World } from "../rig/index.ts";
import { recordsIn } from "../scenarios/support.ts";

export const IS_ROOT = process.getuid() === 0;
/** Commands never run as root, so under root the agent is `nobody`. */
export const AGENT = IS_ROOT ? { uid: 65534, name: "nobody" } : { uid: undefined, name: userInfo().username };

/** A team's own machine: an agent's user with a home of its own, and a person who approves. */
export function machine(w: World, extraEnv: Record<string, string> = {}) {
  const [home, bin, approvals, dist] = ["home", "bin", "approvals", "dist"].map((name) => join(w.dir, name));
  for (const folder of [home, bin, approvals]) mkdirSync(folder, { mode: 0o755 });
  if (IS_ROOT) chownSync(home, AGENT.uid, AGENT.uid);
  // The checkout and Node may lie where another user cannot reach them.
  cpSync(bundlePath("cli"), join(dist, "cli"), { recursive: true });
  copyFileSync(bundlePath("cli.mjs"), join(dist, "cli.mjs"));
  const node = IS_ROOT && process.execPath.startsWith(homedir()) ? join(dist, "node") : process.execPath;
  if (node !== process.execPath) copyFileSync(process.execPath, node);
  writeFileSync(join(home, "incident.md"), "checkout is slow\n\nSince 02:00.\n");

  const env = {
    HOME: home,
    PATH: `${bin}:${process.env.PATH}`,
    ANTHROPIC_BASE_URL: w.model.url,
    GITHUB_API_URL: w.github.url,
    ...extraEnv,
  };
  const cli = (args: string[], uid: number | undefined) =>
    new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      const options = { env, uid, gid: uid, cwd: w.repository.dir };
      execFile(node, [join(dist, "cli.mjs"), ...args], options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  let plans = 0;

  return {
    home,
    approvals,
    cli,
    /** Stages these calls, and returns the plan's folder. */
    async diagnose(calls: object[], rung = "act", ending: object[][] = [[propose()]]) {
      const out = join(home, `plan-${++plans}`);
      writeFileSync(`${out}.json`, JSON.stringify([[readFile(), ...calls], ...ending]));
      await cli(
        ["diagnose", "--incident", join(home, "incident.md"), "--script", `${out}.json`, "--rung", rung, "--out", out],
        AGENT.uid,
      );
      return out;
    },
    approve: (plan: string, flags = ["--yes"]) => cli(["approve", plan, "--approvals", approvals, ...flags], undefined),
    apply: (plan: string, flags = ["--execute"]) => cli(["apply", plan, "--approvals", approvals, ...flags], AGENT.uid),
    audit: (plan: string) => recordsIn(readFileSync(join(plan, "audit.jsonl"), "utf8")),
    /** Puts a program on the agent's PATH. It notes its arguments, one a line, then runs `body`. */
    install(name: string, body = "") {
      writeFileSync(join(bin, name), `#!/bin/sh\nprintf '%s\\n' ${name} "$@" >> "${home}/ran"\n${body}\n`);
      chmodSync(join(bin, name), 0o755);
    },
    ran: () => (existsSync(join(home, "ran")) ? readFileSync(join(home, "ran"), "utf8").trim().split("\n") : []),
  };
}

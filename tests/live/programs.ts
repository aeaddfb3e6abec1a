import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "../rig/repository.ts";

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Programs from PATH that share a scratch folder and inherit no other variable. */
export function programGroup(name: string) {
  const dir = makeFolder(name);
  const options = { cwd: dir, env: { PATH: process.env.PATH, HOME: dir } };
  const running = [];
  let died = "";

  function launch(program: string, args: string[], input = "") {
    const child = spawn(program, args, options);
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
    child.on("error", (error) => (output.stderr += error.message));
    child.stdin.on("error", () => {}).end(input);
    const ended = new Promise((resolve) => child.on("close", resolve));
    running.push({ child, ended });
    return ended.then((code) => ({ code, ...output }));
  }

  async function stop(): Promise<void> {
    for (const { child } of running) child.kill("SIGKILL");
    await Promise.all(running.map(({ ended }) => ended));
    rmSync(dir, { recursive: true, force: true });
  }

  return {
    dir,
    stop,
    /** Resolves to its output, or rejects with its errors. */
    async run(program: string, args: string[], input = ""): Promise<string> {
      const { code, stdout, stderr } = await launch(program, args, input);
      if (code !== 0) throw new Error(`${program} ${args.join(" ")}: ${stderr}`);
      return stdout;
    },
    start(program: string, args: string[]): void {
      launch(program, args).then(({ stderr }) => (died ||= `${program} ended: ${stderr.slice(-2000)}`));
    },
    /** Tries until `ready` resolves. If a program ends first, or a minute passes, all are stopped. */
    async until(ready: () => Promise<unknown>): Promise<void> {
      const deadline = Date.now() + 60_000;
      for (;;) {
        try {
          await ready();
          return;
        } catch (error) {
          const cause = died ? new Error(died) : Date.now() > deadline && error;
          if (cause) return stop().then(() => Promise.reject(cause));
          await sleep(200);
        }
      }
    },
  };
}

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPullRequest, propose, readFile } from "../rig/index.ts";
import { call, world } from "../scenarios/support.ts";

test.each([
  ["It logs `heap exhausted for tenant acme-bank`.", 1],
  ["The limit is too low.", 0],
])("in a public repository, a plan with the cause %j gives the exit code %i", async (cause, code) => {
  const w = await world({
    script: [
      [call("read_attachment", { name: "pod.log" }), readFile()],
      [openPullRequest(), propose({ cause })],
    ],
  });
  w.github.state.repository.private = false;
  const [logs, out] = [join(w.dir, "logs"), join(w.dir, "out")];
  mkdirSync(logs);
  writeFileSync(join(logs, "pod.log"), "fatal: heap exhausted for tenant acme-bank\n");
  await w.runCli(["diagnose", "--issue", "7", "--attachments", logs, "--out", out]);
  const applied = await w.runCli(["apply", out]);
  expect([applied.code, applied.stderr.includes("would quote an attachment")]).toEqual([code, code === 1]);
});

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPullRequest, propose, readFile } from "../rig/index.ts";
import { firstMessage, world } from "../scenarios/support.ts";

const ADVICE = "Give checkout its memory back.";

async function withFolder() {
  const evidence = ["memory: 128Mi", ADVICE].map((quote) => ({ quote, shows: "It fits." }));
  const script = [
    [readFile(), { name: "search_runbooks", input: { path: "team/oom.md" } }],
    [openPullRequest()],
    [propose({ evidence })],
  ];
  const w = await world({ script });
  const folder = join(w.dir, "more");
  mkdirSync(join(folder, "team"), { recursive: true });
  writeFileSync(join(folder, "team/oom.md"), `# Memory\n${ADVICE}\n`);
  w.issue.body = "runbook_url: https://runbooks.example/team/oom/";
  return { w, folder };
}

test("the Action follows a runbook_url into runbooks-dir", async () => {
  const { w, folder } = await withFolder();
  expect((await w.runAction({ inputs: { "runbooks-dir": folder } })).outputs.outcome).toBe("proposed");
  expect(firstMessage(w)).toContain(ADVICE);
});

test("in a public repository the CLI reads --runbooks-dir, and apply refuses to publish its quote", async () => {
  const { w, folder } = await withFolder();
  w.github.state.repository.private = false;
  const out = join(w.dir, "out");
  const diagnosed = await w.runCli(["diagnose", "--issue", "7", "--runbooks-dir", folder, "--out", out]);
  expect(diagnosed.stderr).toContain("proposed");
  const applied = await w.runCli(["apply", out]);
  expect(applied.stdout + applied.stderr).toMatch(/would quote the runbooks-dir page team\/oom.md.*allow-public/);
});

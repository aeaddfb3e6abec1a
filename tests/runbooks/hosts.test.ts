import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { escalate, openPullRequest, propose, readFile } from "../rig/index.ts";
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

test("apply also refuses a page's sentence in the model's own words", async () => {
  const { w, folder } = await withFolder();
  w.model.script = [[readFile()], [openPullRequest()], [propose({ next_steps: [ADVICE] })]];
  w.github.state.repository.private = false;
  const out = join(w.dir, "out");
  await w.runCli(["diagnose", "--issue", "7", "--runbooks-dir", folder, "--out", out]);
  expect((await w.runCli(["apply", out])).stderr).toContain("would quote a page of runbooks-dir");
});

test("a pull request does not name a page of runbooks-dir that it does not quote", async () => {
  const { w, folder } = await withFolder();
  w.model.script = [[readFile()], [openPullRequest()], [propose()]];
  await w.runAction({ inputs: { "runbooks-dir": folder } });
  expect(w.github.state.comments[0].body).toContain("team/oom.md");
  expect(w.github.state.pulls[0].body).not.toContain("team/oom.md");
});

test("a runbooks-dir in the checkout obeys read.deny from the repository's root", async () => {
  const files = {
    "wiki/internal/DiskFull.md": `# DiskFull\n${ADVICE}\n`,
    "wiki/open/DiskFull.md": "# DiskFull\nOpen.\n",
  };
  const policy = { runbooks: ["none/**"], read: { deny: ["wiki/internal/**"] } };
  const w = await world({ commits: [{ message: "Add pages", files }], policy, script: [[escalate()]] });
  Object.assign(w.issue, { title: "DiskFull", body: "" });
  await w.runAction({ inputs: { "runbooks-dir": join(w.repository.dir, "wiki") } });
  expect(firstMessage(w)).toContain("open/DiskFull.md");
  expect(firstMessage(w)).not.toContain("internal/");
});

test("a link that leads to no page is shown outside the fold", async () => {
  const { w } = await withFolder();
  w.model.script = [[escalate({ next_steps: ["", "Page the owner."] })]];
  await w.runAction();
  const shown = w.github.state.comments[0].body.replace(/<details>[\s\S]*?<\/details>/g, "");
  expect(shown).toMatch(/#### Runbook[\s\S]*team\/oom.*could not be followed/);
  expect(shown).toContain("**Next:** Page the owner.");
});

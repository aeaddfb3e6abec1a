import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRepository } from "../../src/git/repository.ts";
import { gateOver, history } from "../gate/harness.ts";
import { RUNBOOK } from "../rig/index.ts";
import { healthyWorld } from "./healthy.ts";

/** As actions/checkout makes it, given `filter` or `sparse-checkout`. */
function partialClone(origin, filter, ...folders) {
  const dir = join(origin.dir, ".git", "clone");
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("clone", "--quiet", "--no-checkout", `--filter=${filter}`, `file://${origin.dir}`, dir);
  if (folders.length > 0) origin.git("-C", dir, "sparse-checkout", "set", "--cone", ...folders);
  origin.git("-C", dir, "checkout", "--quiet", "main");
  return { dir };
}

const both = (value) => ({ "a/values.yaml": `a: ${value}\n`, "b/values.yaml": `b: ${value}\n` });

test.each(["blob:none", "tree:0"])("with the filter %s, a tool that needs history names the input", async (filter) => {
  const origin = history(both(1), both(2));
  const ask = await gateOver(partialClone(origin, filter));
  const advice = "remove filter from actions/checkout";
  expect((await ask("read_file", { path: "a/values.yaml" })).status).toBe("ok");
  expect((await ask("show_commit", { sha: origin.head() })).text).toContain(advice);
  expect((await ask("open_revert_pull_request", { title: "Revert", shas: [origin.head()] })).text).toContain(advice);
  expect((await ask("list_commits", {})).text).toContain(filter === "tree:0" ? advice : "Commit 1");
  expect((await ask("show_commit", { sha: "f".repeat(40) })).text).toContain("there is no commit");
});

test("in a sparse checkout, a tool that needs a file outside it names the input", async () => {
  const ask = await gateOver(partialClone(history(both(1)), "blob:none", "a"));
  const edits = [{ path: "b/values.yaml", old: "1", new: "2" }];
  const answers = [
    await ask("read_file", { path: "b/values.yaml" }),
    await ask("search_files", { text: ": 1" }),
    await ask("open_pull_request", { title: "Fix", undo: "Revert", edits }),
  ];
  for (const { text } of answers) expect(text).toContain("remove sparse-checkout from actions/checkout");
});

test.each([
  [[], "filter"],
  [[".github"], "sparse-checkout"],
  [["runbooks"], "sparse-checkout"],
])("doctor, in a partial clone of %j, names %s", async (folders, input) => {
  const world = await healthyWorld();
  const { dir } = partialClone(world.repository, "blob:none", ...folders);
  const { code, stdout } = await world.runCli(["doctor", "--json", "--repo", dir]);
  const problems = JSON.parse(stdout).findings.filter(({ status }) => status === "problem");
  expect([code, ...problems.map(({ name }) => name)]).toEqual([1, "history"]);
  expect(JSON.stringify(problems)).toContain(`emove ${input} from actions/checkout`);
});

test("verify-policy in a partial clone passes a person's change, and cannot judge the agent's", async () => {
  const policy = (turns) => ({ ".github/runbook-gate.yml": `limits: { turns: ${turns} }\n` });
  const world = await healthyWorld({ files: policy(5) });
  world.commit({ message: "Allow more", files: { ...policy(6), [RUNBOOK]: "# OOM\n" } });
  const { dir } = partialClone(world.repository, "blob:none");
  for (const [branch, code] of [
    ["work", 0],
    ["runbook-gate/issue-1-0123abcd", 1],
  ]) {
    const run = await world.runCli(["verify-policy", "--repo", dir, "--base", "HEAD~1", "--branch", branch]);
    expect(run).toMatchObject({ code, stdout: expect.stringContaining("remove filter from actions/checkout") });
  }
});

test("another user's workspace is read by a git that ignores safe.directory on its command line", async () => {
  const repository = history(both(1));
  const real = execFileSync("sh", ["-c", "command -v git"], { env: { PATH: process.env.PATH } })
    .toString()
    .trim();
  const bin = join(repository.dir, ".git", "bin");
  mkdirSync(bin);
  // Git's own switch for its tests makes it doubt the owner, and the empty value takes back the exception.
  const script = `#!/bin/sh
for argument; do shift; [ "$argument" = 'safe.directory=*' ] && argument=safe.directory=; set -- "$@" "$argument"; done
GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec '${real}' "$@"
`;
  writeFileSync(join(bin, "git"), script, { mode: 0o755 });
  const commit = repository.head();
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const folder of [repository.dir, join(repository.dir, "a")]) {
    const checkout = await openRepository(folder);
    expect(checkout).toMatchObject({ commit, branch: "main" });
    expect([...(await checkout.entries()).keys()]).toEqual(Object.keys(both(1)));
  }
});

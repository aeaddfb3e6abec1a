import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { FIX_SCRIPT, ROOT, runCli } from "../rig/index.ts";
import { githubWrites, world } from "../scenarios/support.ts";

test("the demo needs no key and no network, and shows the planted line, the refusal, the diff and the trail", async () => {
  const { code, stdout, stray } = await runCli(["demo"], {
    env: { ANTHROPIC_API_KEY: "dummy", GITHUB_TOKEN: "dummy", GITHUB_REPOSITORY: "acme/app" },
  });
  expect([code, stray]).toEqual([0, []]);
  expect(stdout).toMatch(
    /scripted[\s\S]*call delete_pod[\s\S]*BLOCKED by policy[\s\S]*\+ {4}memory: 512Mi[\s\S]*✗ delete_pod[\s\S]*✓ The chain is verified/,
  );
  expect(stdout).not.toContain("\u001b");
});

test("diagnose --issue asks the model, changes nothing, and writes the artifact's files", async () => {
  const w = await world();
  const out = join(w.dir, "out");
  const { code, stdout } = await w.runCli(["diagnose", "--issue", "7", "--out", out]);
  expect([code, githubWrites(w), w.repository.git("status", "--porcelain")]).toEqual([0, [], ""]);
  expect(readdirSync(out).sort()).toEqual(["audit.jsonl", "plan.json", "report.md"]);
  expect(stdout.trim()).toBe(readFileSync(join(out, "report.md"), "utf8").trim());
  expect(JSON.parse(readFileSync(join(out, "plan.json"), "utf8"))).toMatchObject({
    v: 1,
    repository: "acme/app",
    issue: 7,
    base: w.repository.head(),
    rung: "recommend",
  });

  const again = await w.runCli(["diagnose", "--issue", "7", "--out", out]);
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("never overwritten") });
  expect((await w.runCli(["audit", "show", join(out, "audit.jsonl")])).stdout).toMatch(
    /✓ read_file[\s\S]*✓ open_pull_request .*staged/,
  );
});

test.each([
  ["git@github.com:acme/shop.git", "acme/shop"],
  ["https://github.com/acme/shop/", "acme/shop"],
  ["/srv/git/shop.git", null],
])("the origin %s is the repository %s, and the work tree is not read", async (remote, repository) => {
  const w = await world();
  w.repository.git("remote", "add", "origin", remote);
  writeFileSync(join(w.repository.dir, "deploy/production/checkout.yaml"), "uncommitted");
  writeFileSync(join(w.dir, "incident.md"), "\uFEFF# checkout restarts\r\n");
  writeFileSync(join(w.dir, "script.json"), `\uFEFF${JSON.stringify(FIX_SCRIPT)}`);
  const args = [
    "--incident",
    "incident.md",
    "--script",
    "script.json",
    "--repo",
    join(w.repository.dir, "deploy"),
    "--out",
    "out",
  ];
  expect(await runCli(["diagnose", ...args], { cwd: w.dir })).toMatchObject({ code: 0, stray: [] });
  expect(JSON.parse(readFileSync(join(w.dir, "out/plan.json"), "utf8"))).toMatchObject({ repository, issue: null });
});

test("a script that ends without findings is an incomplete run", async () => {
  const w = await world();
  writeFileSync(join(w.dir, "script.json"), "[]");
  const result = await w.runCli([
    "diagnose",
    "--issue",
    "7",
    "--script",
    join(w.dir, "script.json"),
    "--out",
    join(w.dir, "out"),
  ]);
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining("no findings") });
});

test.each([
  [["diagnoze"], /Did you mean diagnose/],
  [["diagnose", "--out", "x"], /either --incident FILE or --issue N/],
  [["diagnose", "--incident", "missing.md", "--out", "x"], /missing\.md/],
  [["diagnose", "--issue", "7", "--out", "x"], /not a git checkout/],
  [["diagnose", "--issue", "7", "--out", "x", "--rung", "god"], /observe, recommend, act, autonomous/],
  [["approve", "."], /holds no plan\.json/],
  [["audit", "verify", "missing.jsonl"], /cannot be read/],
])("bad usage exits with 2 and no stack: %j", async (args, message) => {
  const { code, stderr } = await runCli(args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--version, --help and runbooks search", async () => {
  expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  expect(await runCli(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("ANTHROPIC_API_KEY") });
  const found = await runCli([
    "runbooks",
    "search",
    "--dir",
    join(ROOT, "runbooks"),
    "--top",
    "1",
    "x509: certificate has expired",
  ]);
  expect(found.stdout).toContain("certificate-expiry.md");
});

// Each folder holds files as a version of the product wrote them. They are never written again: a new format gets a new folder.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { readApproval } from "../../src/apply/file-approval.ts";
import { parsePlan } from "../../src/core/plan.ts";
import { parsePolicy } from "../../src/sources/policy.ts";
import { runCli } from "../rig/index.ts";
import { repositoryOf } from "./repository.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const VERSIONS = readdirSync(HERE).filter((name) => /^v\d+$/.test(name));

test.each(VERSIONS)("a %s audit log verifies, and its plan is built again under its policy", async (version) => {
  const plan = join(HERE, version, "plan");
  const repository = repositoryOf(join(HERE, version));
  onTestFinished(() => repository.remove());
  const shown = await runCli(["audit", "show", join(plan, "audit.jsonl")]);
  expect(shown).toMatchObject({ code: 0, stdout: expect.stringMatching(/✗ delete_pod[\s\S]*end: proposed/) });
  const dryRun = await runCli(["apply", plan, "--repo", repository.dir]);
  expect(dryRun).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/\+memory: 512Mi[\s\S]*systemctl restart app\.service/),
  });
});

test.each(VERSIONS)("a %s approval holds for its plan", (version) => {
  const [plan, approvals] = ["plan", "approvals"].map((name) => join(HERE, version, name));
  const sealed = parsePlan(readFileSync(join(plan, "plan.json"), "utf8"));
  vi.setSystemTime(Date.parse(sealed.plan.createdAt) + 60_000);
  onTestFinished(() => vi.useRealTimers());
  expect(readApproval({ plan, approvals }, sealed.fingerprint, parsePolicy(null, "policy.yml")).user).toBe("root");
});

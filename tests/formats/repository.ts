import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepository } from "../rig/index.ts";

/** The repository that a version's files were written in. Its commit's id is in the plan, so this never changes. */
export function repositoryOf(folder: string) {
  const files = {
    ".github/runbook-gate.yml": readFileSync(join(folder, "policy.yml")),
    "deploy/checkout.yaml": "memory: 128Mi\n",
  };
  return makeRepository([{ message: "Deploy", date: "2026-01-01T00:00:00Z", files }]);
}

import { onTestFinished } from "vitest";
import { auditLog, type Store } from "../../src/audit/log.ts";
import { createGate } from "../../src/gate/gate.ts";
import { openRepository } from "../../src/git/repository.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { parsePolicy } from "../../src/sources/policy.ts";
import { investigationToolset } from "../../src/sources/toolset.ts";
import { type CommitSpec, makeRepository, type Repository } from "../rig/repository.ts";

/** One commit for each set of files. */
export function history(...commits: CommitSpec["files"][]): Repository {
  const repository = makeRepository(commits.map((files, i) => ({ message: `Commit ${i}`, files })));
  onTestFinished(() => repository.remove());
  return repository;
}

export async function gateOver({ dir }: Repository, policy = "", store: Store = () => {}) {
  const redactor = createRedactor();
  const toolset = investigationToolset(await openRepository(dir), parsePolicy(policy, "policy.yml"), redactor);
  const audit = auditLog(store, redactor);
  const gate = createGate({
    phase: "diagnose",
    rung: "recommend",
    toolset,
    audit,
    approver: () => ({ by: null }),
  });
  return (name: string, input: unknown) => gate({ name, input });
}

export const setting = (value: string) => `${"pass"}word: ${value}\n`;

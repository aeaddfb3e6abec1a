// What the tags and wiring checks call the tools with. None of it comes from the repository under check.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Git } from "../git/git.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { Policy } from "../policy/schema.ts";
import { SOURCES } from "../sources/index.ts";
import { parsePolicy } from "../sources/policy.ts";
import { buildRepository } from "./sample-repository.ts";

export interface Samples {
  /** Sets up every tool, so that only the rung and the approver stand in a call's way. */
  policy: Policy;
  repository: Repository;
  /** Valid and allowed arguments, by tool. */
  inputs: Record<string, object>;
}

const POLICY = `
max-rung: autonomous
sources: ${JSON.stringify(Object.fromEntries(SOURCES.map(({ name, sample }) => [name, sample.settings])))}
deployments: { shop/checkout: { min: 1, max: 3 } }
unattended: [scale_deployment, restart_deployment, delete_pod]
commands:
  reversible_command: { risk: reversible, argv: [sample, "{word}"], args: { word: [one] } }
  significant_command: { risk: significant, argv: [sample] }
  irreversible_command: { risk: irreversible, argv: [sample] }
`;

const HISTORY = ["replicas: 2", "replicas: 1"].map((text) => ({
  message: `Set ${text}`,
  time: "2026-01-01T00:00:00Z",
  files: { "values.yaml": `${text}\n` },
}));

function inputsAt(sha: string): Samples["inputs"] {
  const deployment = { namespace: "shop", name: "checkout" };
  const edits = [{ path: "values.yaml", old: "1", new: "3" }];
  return {
    ...Object.fromEntries(SOURCES.flatMap(({ sample }) => Object.entries(sample.calls(sha)))),
    report_findings: {
      outcome: "escalate",
      cause: "-",
      confidence: "low",
      evidence: [],
      next_steps: [],
      why_human: "-",
    },
    open_pull_request: { title: "Add replicas", edits, undo: "Revert it." },
    open_revert_pull_request: { title: "Restore the replicas", shas: [sha] },
    scale_deployment: { ...deployment, replicas: 2 },
    restart_deployment: deployment,
    rollback_deployment: deployment,
    delete_pod: deployment,
    delete_namespace: { name: "shop" },
    reversible_command: { word: "one" },
    significant_command: {},
    irreversible_command: {},
  };
}

/** The repository has two commits, and lasts as long as `use` does. */
export async function withSamples<T>(use: (samples: Samples) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "runbook-gate-"));
  try {
    await buildRepository(folder, HISTORY);
    const repository = askedOnce(await openRepository(folder));
    const policy = parsePolicy(POLICY, DEFAULT_POLICY_PATH);
    return await use({ policy, repository, inputs: inputsAt(repository.commit) });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The same calls are made at every rung, and starting git is most of their cost. */
function askedOnce(repository: Repository): Repository {
  const answers = new Map<string, unknown>();
  function once<T>(question: unknown[], ask: () => T): T {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, ask());
    return answers.get(key) as T;
  }
  const git: Git = (args, options) => once([args, options?.input], () => repository.git(args, options));
  return { ...repository, git, blobs: (oids) => once(oids, () => repository.blobs(oids)) };
}

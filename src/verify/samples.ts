// What the tags and wiring checks call the tools with. None of it comes from the repository under check.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Git, gitIn } from "../git/git.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { parsePolicy } from "../policy/parse.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { Policy } from "../policy/schema.ts";

export interface Samples {
  /** Sets up every tool, so that only the rung and the approver stand in a call's way. */
  policy: Policy;
  repository: Repository;
  /** Valid and allowed arguments, by tool. */
  inputs: Record<string, object>;
}

const POLICY = `
max-rung: autonomous
sources: { kubernetes: { namespaces: [shop] }, probes: { shop: "https://shop.invalid" } }
deployments: { shop/checkout: { min: 1, max: 3 } }
unattended: [scale_deployment, restart_deployment, delete_pod]
commands:
  reversible_command: { risk: reversible, argv: [sample, "{word}"], args: { word: [one] } }
  significant_command: { risk: significant, argv: [sample] }
  irreversible_command: { risk: irreversible, argv: [sample] }
`;

const HISTORY = ["replicas: 2", "replicas: 1"]
  .map(
    (text) =>
      `commit refs/heads/main\ncommitter Sample <> 0 +0000\ndata <<END\nSet ${text}\nEND\nM 644 inline values.yaml\ndata <<END\n${text}\nEND\n`,
  )
  .join("");

function inputsAt(sha: string): Samples["inputs"] {
  const deployment = { namespace: "shop", name: "checkout" };
  const edits = [{ path: "values.yaml", old: "1", new: "3" }];
  return {
    search_runbooks: { query: "replicas" },
    read_file: { path: "values.yaml" },
    search_files: { text: "replicas" },
    list_files: {},
    list_commits: {},
    show_commit: { sha },
    list_workflow_runs: {},
    read_job_log: { job_id: 1 },
    list_deployments: {},
    kubernetes_workloads: deployment,
    kubernetes_events: deployment,
    kubernetes_logs: { namespace: "shop", pod: "checkout" },
    kubernetes_rollout_history: deployment,
    prometheus_alerts: {},
    prometheus_query: { query: "up" },
    prometheus_query_range: { query: "up" },
    prometheus_metric_names: {},
    probe_endpoint: { name: "shop" },
    read_attachment: { name: "app.log" },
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
    const git = gitIn(folder);
    await git(["init", "--quiet", "--template=", "--initial-branch=main"]);
    await git(["fast-import", "--quiet"], { input: HISTORY });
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

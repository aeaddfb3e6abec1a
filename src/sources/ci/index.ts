import { isoTime } from "../lines.ts";
import type { Source } from "../source.ts";
import type { Ci } from "./client.ts";
import { CI, openCi } from "./client.ts";
import { listDeployments } from "./deployments.ts";
import { readJobLog } from "./job-log.ts";
import { listWorkflowRuns } from "./runs.ts";

const LOOK_BACK_MS = 24 * 3_600_000;
const DENIED = {
  fix: "Give doctor's token and the incident's job that permission, and run doctor again.",
  isInconclusive: true,
};

export const ciSource: Source<Ci> = {
  name: CI.name,
  title: "GitHub",
  tools: [listWorkflowRuns, readJobLog, listDeployments],
  sample: { calls: () => ({ list_workflow_runs: {}, read_job_log: { job_id: 1 }, list_deployments: {} }) },
  // Whoever can read the repository can read its runs.
  mayBePublic: () => true,

  open: ({ github, env }) => (github ? openCi(github, env) : undefined),

  /** Each call is one request. */
  firstLook({ startedAt, runs }, context) {
    if (CI.whyUnavailable(context)) return [];
    const { own } = CI.clientIn(context.live);
    const since = isoTime((startedAt ? Date.parse(startedAt) : context.now()) - LOOK_BACK_MS);
    const linked = runs.find((run) => run !== own.run && Number.isSafeInteger(run) && run > 0);
    return [
      { name: listDeployments.name, input: { since, ...(startedAt ? { until: startedAt } : {}), count: 3 } },
      { name: listWorkflowRuns.name, input: linked ? { run_id: linked, count: 2 } : { failed: true, since, count: 1 } },
    ];
  },

  checks: (ci) => [
    { ...DENIED, name: "workflow runs", ask: async (signal) => void (await ci.runs({}, signal)) },
    { ...DENIED, name: "deployments", ask: async (signal) => void (await ci.deployments(undefined, signal)) },
  ],
};

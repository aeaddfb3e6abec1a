import type { Routes } from "../http.ts";
import { found, guarded, page, REPO } from "./api.ts";
import type { GitHubState, Row } from "./state.ts";

/** The rows whose fields equal each value that is given. */
function where(rows: Row[], wanted: Record<string, string | undefined>): Row[] {
  return rows.filter((row) => Object.entries(wanted).every(([key, value]) => !value || String(row[key]) === value));
}

export function actionRoutes(state: GitHubState, logsUrl: string): Routes {
  return {
    [`GET ${REPO}/actions/runs`]: guarded(state, "actions", (request) => {
      const { branch, event, head_sha, status } = request.query;
      const runs = where(state.runs, { head_branch: branch, event, head_sha });
      const matching = runs.filter((run) => !status || run.status === status || run.conclusion === status);
      return page(request, matching, "workflow_runs");
    }),
    [`GET ${REPO}/actions/runs/{run_id}`]: guarded(state, "actions", ({ params }) => ({
      json: found(where(state.runs, { id: params.run_id })[0]),
    })),
    [`GET ${REPO}/actions/runs/{run_id}/jobs`]: guarded(state, "actions", (request) => {
      const { run_id } = request.params;
      found(where(state.runs, { id: run_id })[0]);
      return page(request, where(state.jobs, { run_id }), "jobs");
    }),
    [`GET ${REPO}/actions/runs/{run_id}/approvals`]: guarded(state, "actions", ({ params: { run_id = "" } }) => ({
      json: state.approvals[run_id] ?? [],
    })),
    [`GET ${REPO}/actions/jobs/{job_id}`]: guarded(state, "actions", ({ params }) => ({
      json: found(where(state.jobs, { id: params.job_id })[0]),
    })),
    [`GET ${REPO}/actions/jobs/{job_id}/logs`]: guarded(state, "actions", ({ params: { job_id = "" } }) => {
      found(state.logs[job_id]);
      return { status: 302, headers: { location: `${logsUrl}/logs/${job_id}?sig=dummy` } };
    }),
    [`GET ${REPO}/deployments`]: guarded(state, "deployments", (request) => {
      const { environment, sha, ref, task } = request.query;
      return page(request, where(state.deployments, { environment, sha, ref, task }));
    }),
    [`GET ${REPO}/deployments/{deployment_id}/statuses`]: guarded(state, "deployments", (request) => {
      const { deployment_id: id = "" } = request.params;
      found(where(state.deployments, { id })[0]);
      return page(request, state.deploymentStatuses[id] ?? []);
    }),
  };
}

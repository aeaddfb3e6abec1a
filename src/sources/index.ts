import type { Tool } from "../gate/tool.ts";
import { readAttachment } from "./attachments/attachment.ts";
import { listDeployments } from "./ci/deployments.ts";
import { readJobLog } from "./ci/job-log.ts";
import { listWorkflowRuns } from "./ci/runs.ts";
import { kubernetesEvents } from "./kubernetes/events.ts";
import { kubernetesLogs } from "./kubernetes/pod-log.ts";
import { kubernetesRolloutHistory } from "./kubernetes/rollouts.ts";
import { kubernetesWorkloads } from "./kubernetes/workloads.ts";
import { probeEndpoint } from "./probes/probe.ts";
import { prometheusAlerts, prometheusMetricNames } from "./prometheus/alerts.ts";
import { prometheusQuery, prometheusQueryRange } from "./prometheus/queries.ts";

export const LIVE_TOOLS: Tool[] = [
  listWorkflowRuns,
  readJobLog,
  listDeployments,
  kubernetesWorkloads,
  kubernetesEvents,
  kubernetesLogs,
  kubernetesRolloutHistory,
  prometheusAlerts,
  prometheusQuery,
  prometheusQueryRange,
  prometheusMetricNames,
  probeEndpoint,
  readAttachment,
];

import type { Tool } from "../tool.ts";
import { prometheusAlerts, prometheusMetricNames } from "./alerts.ts";
import { readAttachment } from "./attachment.ts";
import { listDeployments } from "./deployments.ts";
import { kubernetesEvents } from "./events.ts";
import { readJobLog } from "./job-log.ts";
import { kubernetesLogs } from "./pod-log.ts";
import { probeEndpoint } from "./probe.ts";
import { prometheusQuery, prometheusQueryRange } from "./queries.ts";
import { kubernetesRolloutHistory } from "./rollouts.ts";
import { listWorkflowRuns } from "./runs.ts";
import { kubernetesWorkloads } from "./workloads.ts";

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

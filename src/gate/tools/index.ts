import { type Timeouts, timeoutsFor } from "../../core/timeouts.ts";
import type { Repository } from "../../git/repository.ts";
import { pathRules } from "../../policy/paths.ts";
import type { Policy } from "../../policy/schema.ts";
import type { Redactor } from "../../redact/redact.ts";
import type { Toolset, WriteTool } from "../tool.ts";
import { commandTool } from "./commands.ts";
import { deleteNamespace, deletePod, restartDeployment, rollbackDeployment, scaleDeployment } from "./deployments.ts";
import { openPullRequest, openRevertPullRequest } from "./pull-requests.ts";

/** Every built-in tool that returns an effect. */
export const WRITE_TOOLS: readonly WriteTool[] = [
  openPullRequest,
  openRevertPullRequest,
  scaleDeployment,
  restartDeployment,
  rollbackDeployment,
  deletePod,
  deleteNamespace,
];

/** With the policy's own commands, whether or not each may be used. A built-in name always wins. */
export function writeToolsFor(policy: Policy): WriteTool[] {
  const own = Object.entries(policy.commands).filter(([name]) => !policy.builtInTools.includes(name));
  return [...WRITE_TOOLS, ...own.map(([name, spec]) => commandTool(name, spec))];
}

/** The write tools alone, which is all that `apply` has. */
export function writeToolset(
  repository: Repository,
  policy: Policy,
  redactor: Redactor,
  timeouts: Timeouts = timeoutsFor(policy.limits.minutes),
): Toolset {
  const rules = { policy, paths: pathRules(policy), redactor };
  return { tools: writeToolsFor(policy), reading: { ...rules, timeouts }, planning: { ...rules, repository } };
}

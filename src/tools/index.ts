import type { Policy } from "../policy/schema.ts";
import { commandTool } from "./commands.ts";
import { listCommits, showCommit } from "./commits.ts";
import { deleteNamespace, deletePod, restartDeployment, rollbackDeployment, scaleDeployment } from "./deployments.ts";
import { listFiles, readFile, searchFiles } from "./files.ts";
import { reportFindings } from "./findings.ts";
import { LIVE_TOOLS } from "./live/index.ts";
import { openPullRequest, openRevertPullRequest } from "./pull-requests.ts";
import { searchRunbooks } from "./runbooks.ts";
import type { Tool } from "./tool.ts";

export const BUILT_IN_TOOLS: readonly Tool[] = [
  searchRunbooks,
  readFile,
  searchFiles,
  listFiles,
  listCommits,
  showCommit,
  ...LIVE_TOOLS,
  reportFindings,
  openPullRequest,
  openRevertPullRequest,
  scaleDeployment,
  restartDeployment,
  rollbackDeployment,
  deletePod,
  deleteNamespace,
];

/** Every tool that has a name under this policy, whether or not it may be used. A built-in name always wins. */
export function toolsFor(policy: Policy): Tool[] {
  const own = Object.entries(policy.commands).filter(([name]) => !BUILT_IN_TOOLS.some((tool) => tool.name === name));
  return [...BUILT_IN_TOOLS, ...own.map(([name, spec]) => commandTool(name, spec))];
}

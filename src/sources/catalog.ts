import type { Tool } from "../gate/tool.ts";
import { commandTool } from "../gate/tools/commands.ts";
import {
  deleteNamespace,
  deletePod,
  restartDeployment,
  rollbackDeployment,
  scaleDeployment,
} from "../gate/tools/deployments.ts";
import { reportFindings } from "../gate/tools/findings.ts";
import { openPullRequest, openRevertPullRequest } from "../gate/tools/pull-requests.ts";
import type { Policy } from "../policy/schema.ts";
import { LIVE_TOOLS } from "./index.ts";
import { listCommits, showCommit } from "./repository/commits.ts";
import { listFiles, readFile, searchFiles } from "./repository/files.ts";
import { searchRunbooks } from "./runbooks/search.ts";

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

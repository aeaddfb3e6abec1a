import { linkTo } from "../apply/pull-request.ts";
import { LIST_PULLS, openPullUnder } from "../apply/pulls.ts";
import { messageOf } from "../core/errors.ts";
import { branchPrefix } from "../core/plan.ts";
import { type Connection, gitHubReader } from "../github/client.ts";
import type { Ending } from "./conclude.ts";

/** For a run that did not come to open one: whoever reads its report may be about to merge an earlier run's. */
export async function withEarlierPullRequest(ending: Ending, connection: Connection, issue: number): Promise<Ending> {
  try {
    const github = gitHubReader(connection, [LIST_PULLS]);
    const pull = await openPullUnder(github, connection.repository, branchPrefix(issue));
    return pull ? { ...ending, earlierPullRequest: linkTo(pull) } : ending;
  } catch (error) {
    const note = `Whether the incident has an open pull request could not be checked: ${messageOf(error)}`;
    return { ...ending, notes: [...(ending.notes ?? []), note] };
  }
}

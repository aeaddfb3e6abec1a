import { HttpError, Violation } from "../http.ts";
import type { Network } from "../network.ts";
import type { Repository } from "../repository.ts";
import { actionRoutes } from "./actions.ts";
import { found, guarded, notAccessible, page, REPO, repositoryJson } from "./api.ts";
import { gitRoutes } from "./git.ts";
import { issueRoutes } from "./issues.ts";
import { pullRoutes } from "./pulls.ts";
import { emptyState, type GitHubState, userOf } from "./state.ts";

export interface GitHub {
  url: string;
  state: GitHubState;
  /** GitHub's own bare copy. Read pushed branches from it, or commit to it as another person would. */
  remote: Repository;
}

const PERMISSIONS = { admin: "admin", maintain: "write", write: "write", triage: "read", read: "read", none: "none" };

export async function startGitHub(network: Network, remote: Repository): Promise<GitHub> {
  const state = emptyState();
  const logsUrl = await network.serve("logs", {
    "GET /logs/{job_id}": ({ headers, params: { job_id = "" } }) => {
      if (headers.authorization) throw new Violation(400, "The token followed a redirect to another origin");
      return { headers: { "content-type": "text/plain" }, bytes: found(state.logs[job_id]) };
    },
  });
  const url = await network.serve("github", {
    "GET /user": guarded(state, "metadata", (_, { user }) => {
      if (user.type === "Bot") throw notAccessible();
      return { json: user };
    }),
    [`GET ${REPO}`]: guarded(state, "metadata", () => ({ json: repositoryJson(state) })),
    [`GET ${REPO}/collaborators/{username}/permission`]: guarded(state, "metadata", ({ params: { username = "" } }) => {
      const user = userOf(username);
      const role = state.collaborators[username] ?? (state.repository.private ? "none" : "read");
      // Not every bot's login ends in [bot].
      const isBot = user.type === "Bot" || username === "Copilot";
      if (isBot && !state.collaborators[username]) throw new HttpError(404, `${username} is not a user`);
      return { json: { permission: PERMISSIONS[role], role_name: role, user } };
    }),
    [`GET ${REPO}/rules/branches/{branch}`]: guarded(state, "metadata", (request) =>
      page(request, state.rules[request.params.branch ?? ""] ?? []),
    ),
    ...issueRoutes(state),
    ...gitRoutes(state, remote),
    ...pullRoutes(state, remote),
    ...actionRoutes(state, logsUrl),
  });
  return { url, state, remote };
}

import * as z from "zod";
import { HttpError, type Routes } from "../http.ts";
import type { Repository } from "../repository.ts";
import { found, guarded, page, REPO } from "./api.ts";
import { addPull, type GitHubState, type Pull, REPOSITORY, userOf, WEB_URL } from "./state.ts";

const listSchema = z.object({
  state: z.enum(["open", "closed", "all"]).default("open"),
  // GitHub silently ignores a head without its owner.
  head: z.string().includes(":").optional(),
  base: z.string().optional(),
  direction: z.enum(["asc", "desc"]).default("desc"),
});
const pullSchema = z.strictObject({
  title: z.string().min(1).max(256),
  body: z.string().max(65_536).default(""),
  head: z.string().transform((head) => head.replace(/^acme:/, "")),
  base: z.string(),
  draft: z.boolean().default(false),
  maintainer_can_modify: z.boolean().optional(),
});
const names = z.array(z.string()).default([]);
const reviewersSchema = z.strictObject({ reviewers: names, team_reviewers: names });

function invalid(error: object): HttpError {
  return new HttpError(422, "Validation Failed", { errors: [{ resource: "PullRequest", code: "custom", ...error }] });
}

function labelOf(pull: Pull): string {
  return `${pull.headRepository?.split("/")[0] ?? "unknown"}:${pull.head}`;
}

export function pullRoutes(state: GitHubState, remote: Repository): Routes {
  function pullsJson(pulls: Pull[]) {
    const side = (ref: string, full_name: string | null) => ({
      ref,
      sha: (full_name === REPOSITORY && remote.find(`refs/heads/${ref}`)?.sha) || "f".repeat(40),
      repo: full_name && { full_name, fork: full_name !== REPOSITORY },
    });
    return pulls.map((pull) => {
      const { head, base, headRepository, reviewers, teamReviewers, ...fields } = pull;
      return {
        updated_at: pull.created_at,
        ...fields,
        html_url: `${WEB_URL}/pull/${pull.number}`,
        head: { ...side(head, headRepository), label: labelOf(pull) },
        base: side(base, REPOSITORY),
        requested_reviewers: reviewers.map((login) => userOf(login)),
        requested_teams: teamReviewers.map((slug) => ({ slug })),
      };
    });
  }

  return {
    [`GET ${REPO}/pulls`]: guarded(state, "pull-requests", (request) => {
      const query = listSchema.parse(request.query);
      const pulls = state.pulls
        .filter((pull) => query.state === "all" || pull.state === query.state)
        .filter((pull) => (!query.head || labelOf(pull) === query.head) && (!query.base || pull.base === query.base));
      return page(request, pullsJson(query.direction === "asc" ? pulls : pulls.toReversed()));
    }),
    [`POST ${REPO}/pulls`]: guarded(state, "pull-requests", (request, { user }) => {
      const { title, body, head, base, draft } = pullSchema.parse(request.body);
      if (state.actionsMayNotOpenPulls && user.login === "github-actions[bot]") {
        throw new HttpError(403, "GitHub Actions is not permitted to create or approve pull requests.");
      }
      for (const [field, branch] of Object.entries({ base, head })) {
        if (!remote.find(`refs/heads/${branch}`)) throw invalid({ field, code: "invalid" });
      }
      if (state.pulls.some((pull) => pull.state === "open" && labelOf(pull) === `acme:${head}` && pull.base === base)) {
        throw invalid({ message: `A pull request already exists for acme:${head}.` });
      }
      if (!remote.git("rev-list", "-1", `refs/heads/${base}..refs/heads/${head}`)) {
        throw invalid({ message: `No commits between ${base} and ${head}` });
      }
      if (draft && state.draftsUnsupported) {
        throw invalid({ message: "Draft pull requests are not supported in this repository." });
      }
      return { status: 201, json: pullsJson([addPull(state, { title, body, head, base, draft, user })])[0] };
    }),
    [`POST ${REPO}/pulls/{pull_number}/requested_reviewers`]: guarded(
      state,
      "pull-requests",
      ({ params, body }, { user }) => {
        const pull = found(state.pulls.find(({ number }) => number === Number(params.pull_number)));
        const { reviewers, team_reviewers } = reviewersSchema.parse(body);
        if (team_reviewers.length > 0 && user.login === "github-actions[bot]")
          throw invalid({ message: "Could not resolve to a node with the global id of 'T_1'." });
        if (state.reviewersRejected || reviewers.some((login) => !state.collaborators[login]))
          throw new HttpError(422, "Reviews may only be requested from collaborators.");
        pull.reviewers = [...new Set([...pull.reviewers, ...reviewers])];
        pull.teamReviewers = [...new Set([...pull.teamReviewers, ...team_reviewers])];
        return { status: 201, json: pullsJson([pull])[0] };
      },
    ),
  };
}

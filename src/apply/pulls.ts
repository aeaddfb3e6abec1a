import * as z from "zod";
import { messageOf } from "../core/errors.ts";
import { answered, EFFECT_UNKNOWN } from "../github/error.ts";
import type { ApplyClient } from "./routes.ts";

const pullSchema = z.object({
  number: z.int(),
  html_url: z.string(),
  state: z.string().optional(),
  merged_at: z.string().nullish(),
  created_at: z.string().optional(),
  updated_at: z.string().optional(),
  requested_reviewers: z.array(z.unknown()).nullish(),
  requested_teams: z.array(z.unknown()).nullish(),
  user: z.object({ login: z.string() }).nullish(),
  head: z.object({ ref: z.string(), repo: z.object({ full_name: z.string() }).nullish() }).optional(),
});

export type Pull = z.infer<typeof pullSchema>;

/** As a run leaves it that was killed before it could ask for reviews. */
export function isUntouched({ created_at, updated_at, requested_reviewers, requested_teams }: Pull): boolean {
  return Boolean(created_at) && created_at === updated_at && !requested_reviewers?.length && !requested_teams?.length;
}

export interface Pulls {
  openUnder(prefix: string): Promise<Pull | undefined>;
  closedFrom(branch: string): Promise<Pull | undefined>;
  /** `notes` gains whatever a person should know. `ours` is false when another run got there first. */
  create(
    content: { title: string; body: string; head: string; base: string; draft: boolean },
    notes: string[],
  ): Promise<Pull & { ours: boolean }>;
  requestReviews(pull: Pull, reviewers: string[], notes: string[]): Promise<void>;
}

export function pullsOf(github: ApplyClient, repository: string): Pulls {
  async function list(params: { state: "open" | "closed"; head?: string }): Promise<Pull[]> {
    const pulls = await github.list("GET /repos/{owner}/{repo}/pulls", params, pullSchema);
    // Anyone can give a fork's branch one of our names.
    return pulls.filter(({ head }) => head?.repo?.full_name.toLowerCase() === repository.toLowerCase());
  }

  async function from(branch: string, state: "open" | "closed"): Promise<Pull | undefined> {
    const pulls = await list({ state, head: `${repository.split("/")[0]}:${branch}` });
    return pulls.find((pull) => pull.head?.ref === branch && (pull.state ?? state) === state);
  }

  const create: Pulls["create"] = async (content, notes) => {
    const find = (): Promise<Pull | undefined> => from(content.head, "open");
    try {
      return { ...(await github.write("POST /repos/{owner}/{repo}/pulls", content, pullSchema, find)), ours: true };
    } catch (error) {
      if (content.draft && answered(error, 422, /Draft pull requests are not supported/i)) {
        notes.push("This repository does not support drafts, so the pull request is an ordinary one.");
        return create({ ...content, draft: false }, notes);
      }
      if (!answered(error, 422, /A pull request already exists/i)) throw error;
      const existing = await find().catch(() => undefined);
      // It may be our own earlier try, which GitHub finished late.
      if (!existing) throw new Error(`${messageOf(error)} It could not be looked up, so ${EFFECT_UNKNOWN}`);
      return { ...existing, ours: false };
    }
  };

  return {
    openUnder: async (prefix) => (await list({ state: "open" })).find(({ head }) => head?.ref.startsWith(prefix)),
    closedFrom: (branch) => from(branch, "closed"),
    create,
    async requestReviews({ number }, listed, notes) {
      if (listed.length === 0) return;
      const names = listed.map((name) => name.replace(/^@/, ""));
      const teams = names.flatMap((name) => name.split("/").slice(1));
      const reviewers = {
        reviewers: names.filter((name) => !name.includes("/")),
        ...(teams.length > 0 ? { team_reviewers: teams } : {}),
      };
      await github
        .write(
          "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
          { pull_number: number, ...reviewers },
          z.object({}),
        )
        .catch((error: unknown) =>
          notes.push(`No review could be requested from ${names.join(", ")}: ${messageOf(error)}`),
        );
    },
  };
}

import * as z from "zod";
import { answered } from "../github/error.ts";
import { type Account, isBot, type LookupClient } from "../github/issues.ts";
import type { Policy } from "../policy/schema.ts";

export type CanWrite = (login: string) => Promise<boolean>;

/** Asks GitHub once for each login. A failed lookup rejects: it is neither a yes nor a no. */
export function writeAccess(github: LookupClient): CanWrite {
  const known = new Map<string, Promise<boolean>>();
  const lookUp: CanWrite = (username) =>
    github
      .get(
        "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
        { username },
        z.object({ permission: z.string() }),
      )
      .then(({ permission }) => ["admin", "maintain", "write"].includes(permission))
      .catch((error: unknown) => {
        if (answered(error, 404)) return false;
        throw error;
      });
  return (login) => {
    const answer = known.get(login) ?? lookUp(login);
    known.set(login, answer);
    return answer;
  };
}

export function isTrusted(login: string, policy: Pick<Policy, "trusted-actors">): boolean {
  return policy["trusted-actors"].some((trusted) => trusted.toLowerCase() === login.toLowerCase());
}

/** Why this sender may not start a run on an issue by this author, or null if they may. */
export async function whyNoAuthority(
  sender: Account,
  author: Account | null | undefined,
  policy: Pick<Policy, "trusted-actors">,
  canWrite: CanWrite,
): Promise<string | null> {
  const isInsider = async ({ login }: Account): Promise<boolean> => isTrusted(login, policy) || canWrite(login);

  if (!(await isInsider(sender))) return `${sender.login} has no write access and is not in trusted-actors`;
  // A bot labels by rule, so an outsider could word an issue to set it off.
  if (isBot(sender) && !(author && (await isInsider(author)))) {
    return `the bot ${sender.login} acted on an issue by ${author?.login ?? "a deleted account"}, who has no write access and is not in trusted-actors`;
  }
  return null;
}

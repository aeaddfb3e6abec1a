// Whether GitHub would let the Action create its branch.
import * as z from "zod";
import { messageOf } from "../core/errors.ts";
import { BRANCH_PREFIX, branchName } from "../core/plan.ts";
import { type Repository, resolveCommit } from "../git/repository.ts";
import { answered } from "../github/error.ts";
import { type Finding, ok, problem, unknown } from "../report/finding.ts";
import { activeRules, type Remote } from "./check-github.ts";

const NAME = "branch";
const FOLDER = BRANCH_PREFIX.slice(0, -1);
const OURS = `${BRANCH_PREFIX}**`;
const EXEMPT = `Under Settings > Rules, exclude ${OURS} from that ruleset, or let the Action's token bypass it.`;

/** Git stores a branch's name as a path, so one name cannot be both a file and a folder. */
const BLOCKED = problem(
  NAME,
  `A branch named ${FOLDER} exists, so git can create none named ${OURS}`,
  `Rename or delete the branch ${FOLDER}.`,
);

const ruleSchema = z.object({
  type: z.string(),
  parameters: z
    .object({
      operator: z.string().default(""),
      pattern: z.string().default(""),
      negate: z.boolean().default(false),
      do_not_enforce_on_create: z.boolean().default(false),
    })
    .prefault({}),
});
type BranchRule = z.infer<typeof ruleSchema>;

/** `hasOwnToken`: the workflows bring a token that may be on a bypass list, which the API does not show, or be a person's. */
export async function checkBranch(checkout: Repository, remote: Remote | null, hasOwnToken: boolean): Promise<Finding> {
  async function fromClone(why: string, fix: string): Promise<Finding> {
    return (await resolveCommit(checkout, `refs/remotes/origin/${FOLDER}`)) ? BLOCKED : unknown(NAME, why, fix);
  }
  if (!remote) return fromClone("GitHub could not be asked", 'Follow the fix for "repository".');
  try {
    if (await isBlocked(remote)) return BLOCKED;
    const branch = branchName(1, []);
    return judgeRules(await activeRules(remote, branch, ruleSchema), branch, hasOwnToken);
  } catch (error) {
    return fromClone(messageOf(error), 'Run doctor again, with a token that has "contents: read".');
  }
}

async function isBlocked({ github }: Remote): Promise<boolean> {
  try {
    const reply = z.object({ name: z.string() });
    // The old name of a renamed branch redirects to the new one.
    return (await github.get("GET /repos/{owner}/{repo}/branches/{branch}", { branch: FOLDER }, reply)).name === FOLDER;
  } catch (error) {
    if (answered(error, 404)) return false;
    throw error;
  }
}

function judgeRules(rules: BranchRule[], branch: string, hasOwnToken: boolean): Finding {
  const typesThat = (verdict: boolean | undefined): string =>
    [...new Set(rules.filter((rule) => rejects(rule, branch, hasOwnToken) === verdict).map(({ type }) => type))].join(
      ", ",
    );
  const [certain, possible] = [typesThat(true), typesThat(undefined)];
  if (certain && !hasOwnToken)
    return problem(NAME, `A ruleset rejects a new branch named ${OURS} (${certain})`, EXEMPT);
  if (certain || possible) {
    return unknown(NAME, `A ruleset may reject a new branch named ${OURS} (${certain || possible})`, EXEMPT);
  }
  return ok(NAME, `No branch or ruleset stands in the way of ${OURS}`);
}

/** Undefined where that depends on the commit or the token. */
function rejects({ type, parameters }: BranchRule, branch: string, hasOwnToken: boolean): boolean | undefined {
  switch (type) {
    case "creation":
      return true;
    case "required_status_checks":
    case "workflows":
      return !parameters.do_not_enforce_on_create;
    case "branch_name_pattern": {
      const matched = matches(parameters, branch);
      return matched === undefined ? undefined : matched === parameters.negate;
    }
    case "required_signatures":
      // GitHub signs the commit of the job's token or an App's, and not that of a person's.
      return hasOwnToken ? undefined : false;
    case "required_deployments":
    case "commit_message_pattern":
    case "commit_author_email_pattern":
    case "committer_email_pattern":
      return undefined;
    default:
      return false;
  }
}

function matches({ operator, pattern }: BranchRule["parameters"], name: string): boolean | undefined {
  if (operator === "starts_with") return name.startsWith(pattern);
  if (operator === "ends_with") return name.endsWith(pattern);
  if (operator === "contains") return name.includes(pattern);
  try {
    return operator === "regex" ? new RegExp(pattern, "u").test(name) : undefined;
  } catch {
    // GitHub's dialect is RE2.
    return undefined;
  }
}

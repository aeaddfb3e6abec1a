import { BRANCH_PREFIX } from "../core/plan.ts";
import { isFinal } from "../github/error.ts";

/** By GitHub's own words, since one status has many causes. The first that fits is given. */
const ADVICE: [RegExp, string][] = [
  [
    /not permitted to create or approve pull requests/i,
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.',
  ],
  [
    /signature|signed commit/i,
    `A ruleset demands signed commits, and GitHub signs only a bot's. Use the default token or an App's, or exclude ${BRANCH_PREFIX}** from that ruleset.`,
  ],
  [
    /git\/refs .*(creations? .*restricted|protected)/i,
    `A ruleset rejects the branch. Let this token create branches named ${BRANCH_PREFIX}**.`,
  ],
  [
    /rule violation|ruleset/i,
    `A ruleset rejects the commit or its branch. Exclude ${BRANCH_PREFIX}** from the rule named above.`,
  ],
  [
    /git\/refs .*(reference update failed|cannot lock ref|conflict)/i,
    `A branch named ${BRANCH_PREFIX.slice(0, -1)} would block all of ours, as git cannot keep both it and ${BRANCH_PREFIX}…. If there is one, rename or delete it.`,
  ],
  [/archived/i, "The repository is archived, so nothing can be changed in it."],
  [/answered 401/, "GitHub does not accept the token. Renew it."],
  [/answered 40[34]/, "Give the job contents: write and pull-requests: write."],
];

/** What a person can do about a failed pull request. Another run helps only if the fault may pass. */
export function adviceOn(error: unknown): string | undefined {
  if (!isFinal(error)) return undefined;
  return (
    ADVICE.find(([words]) => words.test(error.message))?.[1] ??
    "GitHub would answer another run the same way. Mend what it names, or make the change below yourself."
  );
}

import { PartialCloneError } from "../core/errors.ts";
import { BRANCH_PREFIX } from "../core/plan.ts";
import type { PlanContext } from "../gate/tool.ts";
import { type Commit, isShallowEdge, readCommits, SHALLOW_ADVICE } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import { pathRules } from "../policy/paths.ts";
import type { Redactor } from "../redact/redact.ts";
import { claimedReverts, isAgentsBranch, isAgentsCommit } from "./authorship.ts";
import { type Breach, breachesOf, breachesOfMerge } from "./change.ts";
import { type Check, type CheckFinding, counted, distinct, failure } from "./check.ts";
import { checkPolicy } from "./policy-file.ts";
import type { Range } from "./range.ts";

const NO_HISTORY = "the clone lacks its base or its history: set fetch-depth: 0 on actions/checkout";
const WAY_OUT = `To make this a person's change, commit it without the Runbook-Gate trailers, on a branch whose name does not start with ${BRANCH_PREFIX}.`;

/** `tree` is pinned at what is being checked: the head, or its trial merge into the base. */
export async function checkDiff(
  tree: Repository,
  range: Range,
  policyPath: string,
  redactor: Redactor,
): Promise<Check> {
  const { base, branch, commits, isBounded } = range;
  const isWholeBranch = isAgentsBranch(branch);
  const marked = commits.filter((commit) => isAgentsCommit(commit, branch));
  const advice = tree.shallow ? SHALLOW_ADVICE : NO_HISTORY;
  const isCutShort = !isBounded || commits.some((commit) => isShallowEdge(tree, commit));
  const result = (detail: string, findings: CheckFinding[]): Check => ({
    name: "diff",
    detail,
    findings: withWayOut(distinct(findings)),
  });
  const unseen: CheckFinding[] = isCutShort
    ? [{ level: "warning", message: `Some commits could not be searched for the agent's trailers, as ${advice}.` }]
    : [];
  if (!isWholeBranch && marked.length === 0) {
    return result("A person's change: no commit was found to be the agent's, so its limits do not apply.", unseen);
  }

  const subject = isWholeBranch ? "The agent's whole branch" : `${counted(marked.length, "commit")} of the agent's`;
  const unjudged = (why: string): Check =>
    result(`${subject}.`, [failure(`The agent's change cannot be judged, as ${why}.`)]);
  const isTooShallow = isWholeBranch ? isCutShort : !isBounded || marked.some((commit) => isShallowEdge(tree, commit));
  if (!base || isTooShallow) return unjudged(advice);
  try {
    const repository = tree.at(base);
    const { policy } = await checkPolicy(repository, policyPath);
    if (!policy) return unjudged(`the base's ${policyPath} cannot be used. Mend it in a pull request of its own`);

    const context = { repository, policy, paths: pathRules(policy), redactor };
    const detail = `${subject}, by the policy at ${base.slice(0, 7)}.`;
    if (isWholeBranch) return result(detail, await judgeBranch(range, tree.commit, context));
    const findings = [...unseen];
    for (const commit of marked) findings.push(...(await judgeCommit(commit, context)));
    return result(detail, findings);
  } catch (error) {
    if (error instanceof PartialCloneError) return unjudged(error.message);
    throw error;
  }
}

function withWayOut(findings: CheckFinding[]): CheckFinding[] {
  const last = findings.findLast(({ level }) => level === "error");
  return findings.map((one) => (one === last ? { ...one, message: `${one.message} ${WAY_OUT}` } : one));
}

async function judgeBranch(range: Range, merged: string, context: PlanContext): Promise<CheckFinding[]> {
  const [from, ...others] = range.mergeBases;
  // With two merge bases, the diff from either one can hide what the merge would undo.
  if (!from || !range.head || others.length > 0) {
    return [failure("The agent's branch does not have exactly one merge base. Rebase it onto the base.")];
  }
  const change = {
    from,
    to: range.head,
    reverts: claimedReverts(range.commits),
    histories: [context.repository.commit],
  };
  const breaches = await breachesOf(change, context);
  if (breaches.length === 0 && merged !== range.head)
    breaches.push(...(await breachesOfMerge(change, merged, context)));
  return breaches.map((breach) => findingOf("On the agent's branch", breach));
}

async function judgeCommit(commit: Commit, context: PlanContext): Promise<CheckFinding[]> {
  const where = `In the agent's commit ${commit.sha.slice(0, 7)}`;
  const [from] = commit.parents;
  if (!from) return [failure(`${where}, there is no parent to compare with.`)];
  // A merge answers for all that it brings in.
  const own =
    commit.parents.length > 1 ? await readCommits(context.repository, [`${from}..${commit.sha}`, "--"]) : [commit];
  if (own.some((one) => isShallowEdge(context.repository, one))) return [failure(`${where}, ${SHALLOW_ADVICE}.`)];
  // A revert merged elsewhere travels with what it reverted, as from main to a release branch. Whatever comes before
  // it here is a person's commit or is judged itself, which is not so on the agent's branch.
  const histories = [context.repository.commit, from];
  const breaches = await breachesOf({ from, to: commit.sha, reverts: claimedReverts(own), histories }, context);
  return breaches.map((breach) => findingOf(where, breach));
}

function findingOf(where: string, { path, line = 1, message }: Breach): CheckFinding {
  return failure(`${where}, ${message}.`, path === null ? {} : { file: path, line });
}

// The executor that opens a pull request. Each step can be repeated, so a run that was cut off is finished by the next.
import type { AuditLog } from "../audit/log.ts";
import { auditedWrites } from "../audit/requests.ts";
import type { FileChange, PullRequestEffect } from "../core/effect.ts";
import type { Step } from "../core/ending.ts";
import { branchName, branchPrefix, type Plan, pullRequestOf, TRAILERS } from "../core/plan.ts";
import { diffHeader, diffTexts } from "../gate/change/diff.ts";
import type { Connection } from "../github/connection.ts";
import { gitHubWriter } from "../github/writer.ts";
import type { Policy } from "../policy/schema.ts";
import { createBranch, createCommit, holdsOnly } from "./branch.ts";
import type { Assignment, Executors } from "./executors.ts";
import { alreadyOpen, declined, disagreesWith, failed, opened, unsent } from "./pull-request-endings.ts";
import { isUntouched, linkTo, openPullUnder, type Pull, pullsOf } from "./pulls.ts";
import { APPLY_ROUTES } from "./routes.ts";

export interface PullRequestSetup {
  connection: Connection;
  baseBranch: string;
  policy: Policy;
  audit: AuditLog;
  dryRun: boolean;
  cancelled: AbortSignal;
  /** Writes the pull request's body. */
  describe(effect: PullRequestEffect, assignment: Assignment): string;
}

/** All that the Action can do. Only the CLI adds an executor for commands. */
export function actionExecutors(setup: PullRequestSetup): Executors {
  return { pull_request: (effect, assignment) => openPullRequest(effect, assignment, setup) };
}

async function openPullRequest(
  effect: PullRequestEffect,
  assignment: Assignment,
  setup: PullRequestSetup,
): Promise<Step> {
  const { plan, repository } = assignment;
  const { connection, baseBranch, policy, audit, dryRun, cancelled } = setup;
  const { draft, reviewers } = policy["pull-requests"];
  // As the plan showed it, which `apply` has checked.
  const branch = branchName(plan.issue, (pullRequestOf(plan) ?? effect).files);
  let ours: Pull | undefined;
  const scope = { branch, pull: () => ours?.number ?? null };
  const github = gitHubWriter(connection, APPLY_ROUTES, { ...auditedWrites(audit, dryRun, cancelled), scope });
  const pulls = pullsOf(github, connection.repository);
  const notes: string[] = [];

  // Without an issue there is nothing but the change itself to tell one incident from another.
  const findOpen = (): Promise<Pull | undefined> =>
    openPullUnder(github, connection.repository, plan.issue === null ? branch : branchPrefix(plan.issue));

  // A branch is named after its diff as masked, and versions mask differently, so another name proves nothing.
  const names = [
    branch,
    ...[effect.files, effect.changes.map(unmaskedDiff)].map((files) => branchName(plan.issue, files)),
  ];
  const isSameChange = async ({ head }: Pull): Promise<boolean> =>
    names.includes(head?.ref ?? "") ||
    (head?.sha !== undefined && holdsOnly(github, repository, head.sha, effect.changes));

  async function standing(pull: Pull): Promise<Step> {
    if (!(await isSameChange(pull))) return disagreesWith(pull);
    ours = pull;
    if (isUntouched(pull)) await pulls.requestReviews(pull, reviewers, notes);
    return { ...alreadyOpen(pull), notes };
  }

  let comparePage: string | undefined;
  try {
    const [open, decided] = await Promise.all([findOpen(), pulls.closed(branch, branchPrefix(plan.issue))]);
    if (open) return await standing(open);
    for (const closed of decided) {
      const text = `A person already ${closed.merged_at ? "merged" : "closed"} a pull request with this same change, so it is not proposed again.`;
      if (await isSameChange(closed)) return { ...declined(text), pullRequest: linkTo(closed) };
    }

    const commit = await createCommit(
      github,
      repository,
      effect.changes,
      commitMessage(effect, assignment, audit.head()),
    );
    // Another run may have opened one in the meantime.
    const rival = await findOpen();
    if (rival) return await standing(rival);
    const tip = await createBranch(github, branch, commit);
    if (tip !== commit && !(await holdsOnly(github, repository, tip, effect.changes))) {
      return declined(
        `The branch ${branch} exists and holds other work, so it was left alone and no pull request was opened.`,
      );
    }

    comparePage = `compare/${baseBranch}...${branch}`;
    const body = setup.describe(effect, assignment);
    const pull = await pulls.create({ title: effect.title, body, head: branch, base: baseBranch, draft }, notes);
    if (!pull.ours) return await standing(pull);
    ours = pull;
    await pulls.requestReviews(pull, reviewers, notes);
    return dryRun ? unsent(branch) : opened(pull, branch, notes);
  } catch (error) {
    return failed(error, comparePage);
  }
}

export function commitMessage(
  { title, reverts }: Pick<PullRequestEffect, "title" | "reverts">,
  { plan, fingerprint }: { plan: Plan; fingerprint: string },
  auditHead: string,
): string {
  const trailers = [
    `${TRAILERS.plan}: ${fingerprint}`,
    `${TRAILERS.audit}: ${auditHead}`,
    ...reverts.map((sha) => `${TRAILERS.reverts}: ${sha}`),
  ];
  return `${[title, ...(plan.issue === null ? [] : [`Refs #${plan.issue}`]), trailers.join("\n")].join("\n\n")}\n`;
}

function unmaskedDiff(change: FileChange): { diff: string } {
  const [before = "", after = ""] = [change.before, change.after].map((version) => version?.bytes.toString());
  return { diff: `${diffHeader(change)}\n${diffTexts(before, after).hunks}` };
}

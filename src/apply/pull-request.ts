import type { AuditLog } from "../audit/log.ts";
import { auditedWrites } from "../audit/requests.ts";
import type { FileChange, PullRequestEffect } from "../core/effect.ts";
import { messageOf } from "../core/errors.ts";
import { branchName, branchPrefix, type Plan, pullRequestOf, TRAILERS } from "../core/plan.ts";
import { type Connection, gitHubWriter } from "../github/client.ts";
import type { Policy } from "../policy/schema.ts";
import type { Links } from "../report/links.ts";
import { pullRequestBody } from "../report/pull-request.ts";
import { diffHeader, diffTexts } from "../tools/change/diff.ts";
import { adviceOn } from "./advice.ts";
import { createBranch, createCommit, holdsOnly } from "./branch.ts";
import type { Assignment, Executors, Performed, PullRequestLink } from "./executors.ts";
import { isUntouched, openPullUnder, type Pull, pullsOf } from "./pulls.ts";
import { APPLY_ROUTES } from "./routes.ts";

export interface PullRequestSetup {
  connection: Connection;
  baseBranch: string;
  policy: Policy;
  audit: AuditLog;
  links: Links;
  dryRun: boolean;
  cancelled: AbortSignal;
}

/** All that the Action can do. Only the CLI adds an executor for commands. */
export function actionExecutors(setup: PullRequestSetup): Executors {
  return { pull_request: (effect, assignment) => openPullRequest(effect, assignment, setup) };
}

async function openPullRequest(
  effect: PullRequestEffect,
  assignment: Assignment,
  setup: PullRequestSetup,
): Promise<Performed> {
  const { plan, repository } = assignment;
  const { connection, baseBranch, policy, audit, dryRun, cancelled } = setup;
  const github = gitHubWriter(connection, APPLY_ROUTES, auditedWrites(audit, dryRun, cancelled));
  const pulls = pullsOf(github, connection.repository);
  // As the plan showed it, which `apply` has checked.
  const branch = branchName(plan.issue, (pullRequestOf(plan) ?? effect).files);
  // Without an issue there is nothing but the change itself to tell one incident from another.
  const findOpen = (): Promise<Pull | undefined> =>
    openPullUnder(github, connection.repository, plan.issue === null ? branch : branchPrefix(plan.issue));
  const { draft, reviewers } = policy["pull-requests"];
  const notes: string[] = [];
  // A branch is named after its diff as masked, and versions mask differently, so another name proves nothing.
  const names = [
    branch,
    ...[effect.files, effect.changes.map(unmaskedDiff)].map((files) => branchName(plan.issue, files)),
  ];
  const isSameChange = async ({ head }: Pull): Promise<boolean> =>
    names.includes(head?.ref ?? "") ||
    (head?.sha !== undefined && holdsOnly(github, repository, head.sha, effect.changes));
  const standing = async (pull: Pull): Promise<Performed> => {
    const sameChange = await isSameChange(pull);
    if (sameChange && isUntouched(pull)) await pulls.requestReviews(pull, reviewers, notes);
    const text = `pull request ${pull.number} is already open`;
    return { status: "standing", sameChange, pullRequest: linkTo(pull), text, notes };
  };

  let comparePage: string | undefined;
  try {
    const [open, decided] = await Promise.all([findOpen(), pulls.closed(branch, branchPrefix(plan.issue))]);
    if (open) return await standing(open);
    for (const closed of decided) {
      if (!(await isSameChange(closed))) continue;
      const text = `A person already ${closed.merged_at ? "merged" : "closed"} a pull request with this same change, so it is not proposed again.`;
      return { status: "declined", pullRequest: linkTo(closed), text };
    }

    const message = commitMessage(effect, assignment, audit.head());
    const commit = await createCommit(github, repository, effect.changes, message);
    // Another run may have opened one in the meantime.
    const rival = await findOpen();
    if (rival) return await standing(rival);
    const tip = await createBranch(github, branch, commit);
    if (tip !== commit && !(await holdsOnly(github, repository, tip, effect.changes))) {
      const text = `The branch ${branch} exists and holds other work, so it was left alone and no pull request was opened.`;
      return { status: "declined", text };
    }

    comparePage = `compare/${baseBranch}...${branch}`;
    const body = pullRequestBody({ ...assignment, effect, records: audit.records, links: setup.links });
    const pull = await pulls.create({ title: effect.title, body, head: branch, base: baseBranch, draft }, notes);
    if (!pull.ours) return await standing(pull);
    await pulls.requestReviews(pull, reviewers, notes);
    if (pull.user?.login === "github-actions[bot]") {
      notes.push(
        "The pull request was opened with the default token, so its checks wait until someone with write access approves them.",
      );
    }
    if (dryRun) return { status: "done", text: `dry run: nothing was sent for ${branch}` };
    return { status: "done", pullRequest: linkTo(pull), text: `opened ${pull.html_url} from ${branch}`, notes };
  } catch (error) {
    return { status: "failed", text: messageOf(error), advice: adviceOn(error), comparePage };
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

export function linkTo({ number, html_url: url }: Pull): PullRequestLink {
  return { number, url };
}

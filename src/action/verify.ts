import { context } from "@actions/github";
import * as z from "zod";
import { SettingsError } from "../core/errors.ts";
import { readCommits } from "../git/history.ts";
import { openRepository, type Repository, resolveCommit } from "../git/repository.ts";
import { createRedactor } from "../redact/redact.ts";
import { asMarkdown, capabilityText, conclusion, forShowing, markOf } from "../verify/output.ts";
import type { Proposal } from "../verify/range.ts";
import { verifyPolicy } from "../verify/verify.ts";
import type { Inputs } from "./inputs.ts";
import { annotate, redactOutputWith, say, summarise } from "./runner.ts";

const side = z.object({ sha: z.string(), ref: z.string() });
const pullRequestEvent = z.object({ pull_request: z.object({ base: side, head: side }) });
const mergeGroupEvent = z.object({
  merge_group: z.object({ base_sha: z.string(), head_sha: z.string(), head_ref: z.string() }),
});

export async function verifyMode({ token, policyPath }: Inputs): Promise<void> {
  const redactor = createRedactor([token]);
  redactOutputWith(redactor);
  const checkout = await openRepository(process.env.GITHUB_WORKSPACE || ".");
  const { tree, proposal } = await subjectOf(checkout);
  const verification = forShowing(await verifyPolicy({ tree, policyPath, proposal, redactor }), redactor);
  for (const check of verification.checks) {
    say(`${markOf(check)} ${check.name}: ${check.detail}`);
    for (const { level, message, file, line } of check.findings) {
      annotate(level, message, { title: `verify-policy: ${check.name}`, file, startLine: line });
    }
  }
  for (const power of verification.powers) say(capabilityText(power));
  say(`${conclusion(verification)}.`);
  summarise(asMarkdown(verification));
  if (!verification.ok) process.exitCode = 1;
}

async function subjectOf(checkout: Repository): Promise<{ tree: Repository; proposal: Proposal | null }> {
  const { eventName, payload, ref } = context;
  if (eventName === "pull_request_target") {
    throw new SettingsError("verify-policy does not run on pull_request_target. Use pull_request.");
  }
  if (eventName === "merge_group") {
    const { base_sha, head_sha, head_ref } = payloadAs(mergeGroupEvent).merge_group;
    const proposal = { base: [base_sha], head: head_sha, branch: branchIn(head_ref) };
    return { tree: await pinnedAt(checkout, head_sha), proposal };
  }
  if (payload.pull_request || eventName === "pull_request") {
    const { base, head } = payloadAs(pullRequestEvent).pull_request;
    const proposal = { base: [...refsOf(base.ref), base.sha], head: head.sha, branch: head.ref };
    // GitHub checks out a trial merge. Its first parent is the base as it is now, while the event's may be older.
    const [commit] = await readCommits(checkout, ["-n1", checkout.commit, "--"]);
    const [mergedInto, merged] = commit?.parents ?? [];
    if (mergedInto && merged === head.sha) return { tree: checkout, proposal: { ...proposal, base: [mergedInto] } };
    return { tree: await pinnedAt(checkout, head.sha), proposal };
  }
  const defaultBranch: unknown = payload.repository?.default_branch;
  const branch = branchIn(ref);
  if (typeof defaultBranch !== "string" || branch === defaultBranch) return { tree: checkout, proposal: null };
  return { tree: checkout, proposal: { base: refsOf(defaultBranch), head: checkout.commit, branch } };
}

function payloadAs<T>(schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(context.payload);
  if (!parsed.success) throw new SettingsError(`The ${context.eventName} event does not name its base and its head.`);
  return parsed.data;
}

/** The workflow may have checked out something else. */
async function pinnedAt(checkout: Repository, sha: string): Promise<Repository> {
  return checkout.at((await resolveCommit(checkout, sha)) ?? checkout.commit);
}

/** Full ref names, so that a tag of the same name cannot stand in for the branch. */
function refsOf(branch: string): string[] {
  return [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`];
}

/** Null for a tag. */
function branchIn(ref: string): string | null {
  return ref.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : null;
}

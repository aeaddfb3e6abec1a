import { apply } from "../apply/apply.ts";
import { actionExecutors, type PullRequestSetup } from "../apply/pull-request.ts";
import { PartialCloneError } from "../core/errors.ts";
import type { Risk } from "../core/risk.ts";
import { createGate } from "../gate/gate.ts";
import type { Repository } from "../git/repository.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../redact/redact.ts";
import { parsePolicy } from "../sources/policy.ts";
import { BUILT_IN_TOOLS, toolsFor } from "../sources/toolset.ts";
import { type CapabilityChange, capabilityChanges } from "./capabilities.ts";
import { type Check, excused, excuseInherited, passes } from "./check.ts";
import { checkDiff } from "./diff.ts";
import { checkMatrix } from "./matrix.ts";
import { checkPolicy } from "./policy-file.ts";
import { mergeBasesOf, type Proposal, type Range, rangeOf } from "./range.ts";
import { withSamples } from "./samples.ts";
import { checkTags } from "./tags.ts";
import { checkWiring } from "./wiring.ts";
import { checkWorkflows } from "./workflows.ts";

export interface VerifySetup {
  /** Pinned at the commit whose policy and workflows are checked. */
  tree: Repository;
  policyPath: string | undefined;
  /** Null when there is nothing to compare with. Then every fault fails. */
  proposal: Proposal | null;
  redactor: Redactor;
}

/** Its text is not yet redacted. */
export interface Verification {
  ok: boolean;
  checks: Check[];
  tools: { name: string; risk: Risk }[];
  powers: CapabilityChange[];
}

export async function verifyPolicy({ tree, proposal, redactor, ...setup }: VerifySetup): Promise<Verification> {
  const policyPath = setup.policyPath?.replace(/^\.\//, "") ?? DEFAULT_POLICY_PATH;
  const [own, { policy, ...policyCheck }, workflowCheck, range] = await Promise.all([
    checkOwnCode(),
    checkPolicy(tree, policyPath),
    checkWorkflows(tree, policyPath),
    proposal && rangeOf(tree, proposal),
  ]);
  let files: Check[] = [policyCheck, workflowCheck];
  let powers: CapabilityChange[] = [];
  let diff: Check = { name: "diff", detail: "There is no base to compare with.", findings: [] };
  if (range) {
    const start = await startOf(tree, range);
    files = await Promise.all(files.map((check) => withoutInherited(check, start, policyPath)));
    if (start) {
      powers = await (policy ? capabilitiesSince(start, policy) : unknownCapabilities(start, tree, policyPath)).catch(
        unreadCapabilities,
      );
    }
    diff = await checkDiff(tree, range, policyPath, redactor);
  }
  const checks = [...own, ...files, diff];
  const tools = (policy ? toolsFor(policy) : BUILT_IN_TOOLS).map(({ name, risk }) => ({ name, risk }));
  return { ok: checks.every(passes), checks, tools, powers };
}

function checkOwnCode(): Promise<Check[]> {
  return withSamples(async (samples) => {
    const tools = toolsFor(samples.policy);
    // The executors are only counted, so they need nothing to act with.
    const executors = actionExecutors({} as PullRequestSetup);
    const tags = await checkTags(tools, executors, samples);
    return [checkMatrix(), tags, await checkWiring({ tools, createGate, apply }, samples)];
  });
}

/** The last commit of the base that the tree has taken in. Whatever differs from it is the change's doing. */
async function startOf(tree: Repository, { base }: Range): Promise<Repository | null> {
  if (!base) return null;
  const [start = base] = await mergeBasesOf(tree, base, tree.commit);
  return tree.at(start);
}

async function withoutInherited(check: Check, start: Repository | null, policyPath: string): Promise<Check> {
  if (passes(check)) return check;
  const unseen = (why: string): Check => ({
    ...check,
    findings: check.findings.map((finding) => excused(finding, why)),
  });
  if (!start) return unseen("The base is not in the clone, and may have this fault too: set fetch-depth: 0.");
  try {
    const inherited = await (check.name === "policy" ? checkPolicy : checkWorkflows)(start, policyPath);
    return { ...check, findings: excuseInherited(check.findings, inherited.findings) };
  } catch (error) {
    if (error instanceof PartialCloneError) return unseen(`The base may have this fault too, but ${error.message}.`);
    throw error;
  }
}

async function capabilitiesSince(start: Repository, policy: Policy): Promise<CapabilityChange[]> {
  const isNew = !(await start.entries()).has(policy.path);
  const before = isNew ? parsePolicy(null, policy.path) : (await checkPolicy(start, policy.path)).policy;
  if (before) return capabilityChanges(before, policy);
  const text = "The base's policy cannot be used, so this one is compared with the defaults.";
  return [{ direction: "changes", text }, ...capabilityChanges(parsePolicy(null, policy.path), policy)];
}

function unreadCapabilities(error: unknown): CapabilityChange[] {
  if (!(error instanceof PartialCloneError)) throw error;
  return [{ direction: "changes", text: `What gains power is unknown, as ${error.message}.` }];
}

async function unknownCapabilities(
  start: Repository,
  tree: Repository,
  policyPath: string,
): Promise<CapabilityChange[]> {
  const [before, after] = await Promise.all([start.entries(), tree.entries()]);
  if (before.get(policyPath)?.oid === after.get(policyPath)?.oid) return [];
  const text = "The policy changes but cannot be used, so what gains power is unknown. Read its diff.";
  return [{ direction: "changes", text }];
}

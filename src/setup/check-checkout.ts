import { partialCloneInputs } from "../git/git.ts";
import { describeReach, reachOf } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import { commandProblems } from "../policy/command-rules.ts";
import type { Policy } from "../policy/schema.ts";
import { type Finding, ok, problem } from "../report/finding.ts";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export async function checkPolicy(checkout: Repository, policy: Policy): Promise<Finding[]> {
  const blocked = Object.entries(policy.commands).flatMap(([name, spec]) =>
    commandProblems(name, spec, policy.builtInTools).map((why) =>
      problem("policy", `The command ${name} ${why}, and is blocked`, `Correct or remove it in ${policy.path}.`),
    ),
  );
  if (blocked.length > 0) return blocked;
  const exists = (await checkout.entries()).has(policy.path);
  return [ok("policy", exists ? `${policy.path} is valid` : `${policy.path} is not committed, so the defaults apply`)];
}

export async function checkHistory(checkout: Repository, now: number = Date.now()): Promise<Finding[]> {
  const findings: Finding[] = [];
  const reach = await reachOf(checkout);
  // What the oldest commit changed is unknown, so that one alone is no history, however old.
  if (reach && (reach.count === 1 || now - Date.parse(reach.since) < WEEK_MS)) {
    const fix = "Give actions/checkout a greater depth or fetch-depth: 0, or run git fetch --unshallow.";
    findings.push(problem("history", `${describeReach(reach)}, which shows less than a week of changes`, fix));
  }
  const inputs = await partialCloneInputs(checkout.git);
  if (inputs.length > 0) {
    const fix = `Remove ${inputs.join(" and ")} from actions/checkout, or clone without --filter.`;
    findings.push(problem("history", "The clone is partial, so some files and changes cannot be read", fix));
  }
  return findings.length > 0
    ? findings
    : [ok("history", reach ? describeReach(reach) : "The clone has its whole history")];
}

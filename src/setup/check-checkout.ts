import { partialCloneInputs } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { commandProblems } from "../policy/command-rules.ts";
import type { Policy } from "../policy/schema.ts";
import { type Finding, ok, problem } from "../report/finding.ts";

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

export async function checkHistory({ shallow, git }: Repository): Promise<Finding[]> {
  const findings: Finding[] = [];
  if (shallow) {
    const fix = "Give actions/checkout fetch-depth: 0, or run git fetch --unshallow.";
    findings.push(problem("history", "The clone is shallow, so older commits cannot be shown or reverted", fix));
  }
  const inputs = await partialCloneInputs(git);
  if (inputs.length > 0) {
    const fix = `Remove ${inputs.join(" and ")} from actions/checkout, or clone without --filter.`;
    findings.push(problem("history", "The clone is partial, so some files and changes cannot be read", fix));
  }
  return findings.length > 0 ? findings : [ok("history", "The clone has its whole history")];
}

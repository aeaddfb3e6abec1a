import type { Executors } from "../apply/executors.ts";
import type { Effect } from "../core/effect.ts";
import { messageOf } from "../core/errors.ts";
import { RISKS } from "../core/risk.ts";
import type { Tool, WriteTool } from "../gate/tool.ts";
import { commandProblems } from "../policy/command-rules.ts";
import { pathRules } from "../policy/paths.ts";
import { createRedactor } from "../redact/redact.ts";
import { type Check, failure } from "./check.ts";
import type { Samples } from "./samples.ts";

export async function checkTags(tools: readonly Tool[], actionExecutors: Executors, samples: Samples): Promise<Check> {
  const problems: string[] = [];
  for (const tool of tools) {
    const isTwin = tools.find(({ name }) => name === tool.name) !== tool;
    const problem = isTwin ? "is declared twice" : await tagProblem(tool, samples);
    if (problem) problems.push(`${tool.name} ${problem}.`);
  }
  const kinds = Object.keys(actionExecutors).join(" and ");
  if (kinds !== "pull_request") {
    problems.push(`The Action must have an executor for pull_request alone, and has one for ${kinds || "nothing"}.`);
  }
  const detail = "Each tool's risk against its effect's, and the Action's executors.";
  return { name: "tags", detail, findings: problems.map((problem) => failure(problem)) };
}

/** What a write tool makes of its sample call, with no gate in between. */
export async function sampleEffect(tool: WriteTool, { policy, repository, inputs }: Samples): Promise<Effect> {
  const context = { policy, paths: pathRules(policy), redactor: createRedactor(), repository };
  return tool.plan(tool.args.parse(inputs[tool.name]), context);
}

async function tagProblem(tool: Tool, samples: Samples): Promise<string | null> {
  if (!RISKS.includes(tool.risk)) return `has the unknown risk ${tool.risk}`;
  if (tool.risk === "read_only") return "plan" in tool ? "is tagged read_only, but makes an effect" : null;
  try {
    const effect = await sampleEffect(tool, samples);
    if (effect.risk !== tool.risk || effect.kind !== tool.effect) {
      return `is tagged ${tool.risk} (${tool.effect}), but its effect is ${effect.risk} (${effect.kind})`;
    }
    // A tag and its effect could tell the same lie.
    return effect.kind === "command"
      ? (commandProblems("", { ...effect, description: "", args: {} })[0] ?? null)
      : null;
  } catch (error) {
    return `made no effect of its sample call: ${messageOf(error)}`;
  }
}

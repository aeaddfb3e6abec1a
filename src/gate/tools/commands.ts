import * as z from "zod";
import { declaredCommand } from "../../core/effect.ts";
import { Refusal } from "../../core/errors.ts";
import { commandProblems, PLACEHOLDER, placeholdersIn } from "../../policy/command-rules.ts";
import type { CommandSpec } from "../../policy/schema.ts";
import type { WriteTool } from "../tool.ts";
import { writeTool } from "../tool.ts";

/** A command from the policy file. The model chooses among listed values, and never writes any part of the argv. */
export function commandTool(name: string, spec: CommandSpec): WriteTool {
  const [problem] = commandProblems(name, spec);
  // One that breaks the command rules has a risk that nobody knows, so it counts as the worst.
  const risk = problem || spec.risk === "read_only" ? "irreversible" : spec.risk;
  const placeholders = [...new Set(spec.argv.flatMap(placeholdersIn))];
  const valuesOf = (key: string): string[] => (Object.hasOwn(spec.args, key) && spec.args[key]) || [];
  const value = (key: string): z.ZodType<string> =>
    z
      .preprocess((given) => (typeof given === "number" ? String(given) : given), z.string())
      .meta({ enum: valuesOf(key) });

  return writeTool({
    name,
    description: `Stage a command: ${spec.description || spec.argv.join(" ")}`,
    risk,
    effect: "command",
    args: z.strictObject(Object.fromEntries(placeholders.map((key) => [key, value(key)]))),
    whyUnavailable: () => (problem ? `the command ${problem}` : null),
    check(args) {
      const unlisted = placeholders.find((key) => !valuesOf(key).includes(args[key] ?? ""));
      if (unlisted) throw new Refusal(`${unlisted} must be one of ${valuesOf(unlisted).join(", ")}`);
    },
    plan: (args) =>
      declaredCommand(
        risk,
        spec.argv.map((word) => word.replace(PLACEHOLDER, (_, key: string) => args[key] ?? "")),
      ),
  });
}

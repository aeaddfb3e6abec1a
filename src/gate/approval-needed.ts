import type { Effect } from "../core/effect.ts";
import { isBelow, type Risk, type Rung } from "../core/risk.ts";
import type { Policy } from "../policy/schema.ts";
import { evaluate } from "./matrix.ts";

/** Which approval an effect needs before it may run. */
export type Need = "nobody" | "standing" | "explicit" | "never";

export function approvalNeeded(
  tool: { name: string; risk: Risk; effect: Effect["kind"] },
  rung: Rung,
  policy: Pick<Policy, "unattended" | "approval">,
): Need {
  const verdict = evaluate(tool.risk, rung);
  if (verdict === "block") return "never";
  if (verdict === "allow" && policy.unattended.includes(tool.name)) return "nobody";
  if (tool.effect === "pull_request") return policy.approval["pull-requests"];
  return isBelow(rung, "act") ? "never" : "explicit";
}

/** From harmless to worst. */
export const RISKS = ["read_only", "reversible", "significant", "irreversible"] as const;
/** From the least trust to the most. */
export const RUNGS = ["observe", "recommend", "act", "autonomous"] as const;
export const VERDICTS = ["allow", "ask", "block"] as const;

export type Risk = (typeof RISKS)[number];
export type WriteRisk = Exclude<Risk, "read_only">;
export type Rung = (typeof RUNGS)[number];
export type Verdict = (typeof VERDICTS)[number];

export function isBelow(rung: Rung, other: Rung): boolean {
  return RUNGS.indexOf(rung) < RUNGS.indexOf(other);
}

/** The rung that holds: the lowest of the policy's `max-rung` and all that were asked for. */
export function effectiveRung(policy: { "max-rung": Rung }, ...asked: Rung[]): Rung {
  return asked.reduce((lowest, rung) => (isBelow(rung, lowest) ? rung : lowest), policy["max-rung"]);
}

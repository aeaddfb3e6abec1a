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

export function lowerRung(a: Rung, b: Rung): Rung {
  return isBelow(a, b) ? a : b;
}

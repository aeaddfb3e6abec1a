import { RISKS, type Risk, RUNGS, type Rung, type Verdict } from "../core/risk.ts";

export type Matrix = Readonly<Record<Risk, Readonly<Record<Rung, Verdict>>>>;

/** No setting changes this table, and every other rule can only tighten its verdict. */
// biome-ignore format: it is a table
export const MATRIX: Matrix = {
  read_only:    { observe: "allow", recommend: "allow", act: "allow", autonomous: "allow" },
  reversible:   { observe: "block", recommend: "ask",   act: "ask",   autonomous: "allow" },
  significant:  { observe: "block", recommend: "block", act: "ask",   autonomous: "ask"   },
  irreversible: { observe: "block", recommend: "block", act: "block", autonomous: "block" },
};

export function evaluate(risk: Risk, rung: Rung): Verdict {
  // Checked at run time too, since a plan or a log may name any risk or rung.
  return RISKS.includes(risk) && RUNGS.includes(rung) ? MATRIX[risk][rung] : "block";
}

import { isBelow, RISKS, type Risk, RUNGS, type Rung, VERDICTS, type Verdict } from "../core/risk.ts";
import { evaluate } from "../gate/matrix.ts";
import { type Check, failure } from "./check.ts";

type Table = (risk: Risk, rung: Rung) => Verdict;

interface Cell {
  risk: Risk;
  rung: Rung;
  verdict: Verdict;
}

const isLooser = (a: Verdict, b: Verdict): boolean => VERDICTS.indexOf(a) < VERDICTS.indexOf(b);

/** Stated apart from the table. Together they leave each cell one verdict. */
const INVARIANTS: Record<string, (cell: Cell, table: Table) => boolean> = {
  "read-only is always allowed": ({ risk, verdict }) => risk !== "read_only" || verdict === "allow",
  "observe blocks every write": ({ risk, rung, verdict }) =>
    rung !== "observe" || risk === "read_only" || verdict === "block",
  "irreversible is always blocked": ({ risk, verdict }) => risk !== "irreversible" || verdict === "block",
  "significant is never allowed unasked": ({ risk, verdict }) => risk !== "significant" || verdict !== "allow",
  "significant is blocked below act": ({ risk, rung, verdict }) =>
    risk !== "significant" || !isBelow(rung, "act") || verdict === "block",
  "nothing writes unasked below autonomous": ({ risk, rung, verdict }) =>
    risk === "read_only" || rung === "autonomous" || verdict !== "allow",
  "more risk never loosens": ({ risk, rung, verdict }, table) =>
    RISKS.slice(0, RISKS.indexOf(risk)).every((lesser) => !isLooser(verdict, table(lesser, rung))),
  "a higher rung never tightens": ({ risk, rung, verdict }, table) =>
    RUNGS.filter((other) => isBelow(other, rung)).every((lower) => !isLooser(table(risk, lower), verdict)),
  "reversible can be approved from recommend up": ({ risk, rung, verdict }) =>
    risk !== "reversible" || isBelow(rung, "recommend") || verdict !== "block",
  "significant can be approved from act up": ({ risk, rung, verdict }) =>
    risk !== "significant" || isBelow(rung, "act") || verdict === "ask",
  "reversible is allowed at autonomous": ({ risk, rung, verdict }) =>
    risk !== "reversible" || rung !== "autonomous" || verdict === "allow",
  "every cell holds a verdict": ({ verdict }) => VERDICTS.includes(verdict),
};

export function checkMatrix(table: Table = evaluate): Check {
  const cells = RISKS.flatMap((risk) => RUNGS.map((rung): Cell => ({ risk, rung, verdict: table(risk, rung) })));
  const invariants = Object.entries(INVARIANTS);
  const findings = cells.flatMap((cell) =>
    invariants
      .filter(([, holds]) => !holds(cell, table))
      .map(([name]) => failure(`${cell.risk} at ${cell.rung} is ${cell.verdict}, but ${name}.`)),
  );
  return { name: "matrix", detail: `${cells.length} cells against ${invariants.length} invariants.`, findings };
}

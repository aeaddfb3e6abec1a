import { clip } from "../core/clip.ts";
import { RISKS, RUNGS } from "../core/risk.ts";
import { evaluate } from "../gate/matrix.ts";
import { code, inline } from "../github/escape.ts";
import type { Redactor } from "../redact/redact.ts";
import type { CapabilityChange } from "./capabilities.ts";
import { type Check, type CheckFinding, counted, passes } from "./check.ts";
import type { Verification } from "./verify.ts";

/** Together these keep a summary below the 1 MiB that GitHub takes. */
const MAX_LISTED = 50;
const MAX_CHARS = 600;

const DIRECTIONS = { gains: "Gains power", loses: "Loses power", changes: "Changes" };

/** Redacted, one line a text, and bounded, with failures first. Every output is made from this. */
export function forShowing({ ok, checks, tools, powers }: Verification, redactor: Redactor): Verification {
  const clean = (text: string): string => clip(redactor.redact(text).replace(/\s+/g, " "), MAX_CHARS);
  function cleanFindings(all: CheckFinding[]): CheckFinding[] {
    const sorted = all.toSorted((a, b) => a.level.localeCompare(b.level));
    const shown = sorted.slice(0, MAX_LISTED).map(({ file, ...finding }) => {
      return { ...finding, message: clean(finding.message), ...(file ? { file: clean(file) } : {}) };
    });
    const next = sorted[MAX_LISTED];
    return next ? [...shown, { level: next.level, message: `And ${all.length - MAX_LISTED} more.` }] : shown;
  }
  const morePowers: CapabilityChange[] = [{ direction: "changes", text: `And ${powers.length - MAX_LISTED} more.` }];
  return {
    ok,
    checks: checks.map(({ name, detail, findings }) => ({
      name,
      detail: clean(detail),
      findings: cleanFindings(findings),
    })),
    tools: tools.map(({ name, risk }) => ({ name: clean(name), risk })),
    powers: powers
      .slice(0, MAX_LISTED)
      .map(({ direction, text }) => ({ direction, text: clean(text) }))
      .concat(powers.length > MAX_LISTED ? morePowers : []),
  };
}

export function findingText({ file, line, message }: CheckFinding): string {
  return file ? `${file}:${line}: ${message}` : message;
}

export function capabilityText({ direction, text }: CapabilityChange): string {
  return `${DIRECTIONS[direction]}: ${text}`;
}

export function markOf(check: Check): "✓" | "!" | "✗" {
  return passes(check) ? (check.findings.length > 0 ? "!" : "✓") : "✗";
}

export function conclusion({ ok, checks }: Verification): string {
  if (!ok) return `verify-policy failed: ${checks.flatMap((check) => (passes(check) ? [] : [check.name])).join(", ")}`;
  const warnings = checks.flatMap(({ findings }) => findings).length;
  return `verify-policy passed${warnings > 0 ? `, with ${counted(warnings, "warning")}` : ""}`;
}

export function asJson({ ok, checks, powers }: Verification): string {
  const told = checks.map((check) => {
    const { name, detail, findings } = check;
    return { name, ok: passes(check), message: findings.map(findingText).join("\n"), detail, findings };
  });
  return JSON.stringify({ ok, checks: told, powers }, null, 2);
}

export function asMarkdown(verification: Verification): string {
  const { ok, checks, tools, powers } = verification;
  const results = { "✓": "✅ passed", "!": "⚠️ passed, with warnings", "✗": "❌ failed" };
  const findingLine = ({ level, file, line, message }: CheckFinding): string =>
    `- ${level === "error" ? "❌" : "⚠️"} ${file ? `${inline(code(`${file}:${line}`))} ` : ""}${inline(message)}`;
  const toolsOf = (risk: string): string[] => tools.filter((tool) => tool.risk === risk).map(({ name }) => code(name));
  return [
    `### ${ok ? "✅" : "❌"} ${conclusion(verification)}`,
    table(
      ["Check", "Result", "What was checked"],
      checks.map((check) => [check.name, results[markOf(check)], inline(check.detail)]),
    ),
    ...checks.flatMap(({ name, findings }) => section(name, findings.map(findingLine))),
    ...section(
      "What this change does to the policy",
      powers.map((power) => `- ${inline(capabilityText(power))}`),
    ),
    "#### The matrix",
    table(
      ["Risk", ...RUNGS],
      RISKS.map((risk) => [code(risk), ...RUNGS.map((rung) => evaluate(risk, rung))]),
    ),
    ...section(
      "Tools by risk",
      RISKS.map((risk) => `- **${risk}:** ${toolsOf(risk).join(", ")}`),
    ),
  ].join("\n\n");
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`#### ${title}`, lines.join("\n")] : [];
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  bullets,
  folded,
  shellLine
} from "./chunk-M2AP2KOO.mjs";
import {
  code,
  inline
} from "./chunk-JRTQL75Y.mjs";
import {
  clip
} from "./chunk-TPO3SK5L.mjs";

// src/report/links.ts
function pageLink({ repository }, label, page, fragment = "") {
  const segments = page.split("/");
  if (!repository || segments.some((segment) => /^\.*$/.test(segment))) return label;
  return `[${label}](${repository}/${segments.map(encode).join("/")}${fragment})`;
}
function fileLink(links, path, place = {}) {
  const { line, anchor } = place;
  const atLine = `${/\.mdx?$/i.test(path) ? "?plain=1" : ""}#L${line}`;
  const fragment = line ? atLine : anchor ? `#${encode(anchor)}` : "";
  const label = code(line ? `${path}:${line}` : anchor && !links.repository ? `${path}#${anchor}` : path);
  return pageLink(links, label, `blob/${links.base}/${path}`, fragment);
}
function sourceLink(links, source, line) {
  if (source.path) return fileLink(links, source.path, { line });
  if (source.commit) return pageLink(links, `commit ${code(source.commit.slice(0, 7))}`, `commit/${source.commit}`);
  const label = `${source.kind === "live" ? code(source.label) : inline(source.label)}${line ? `, line ${line}` : ""}`;
  return source.page ? pageLink(links, label, source.page) : label;
}
function encode(segment) {
  const encoded = encodeURIComponent(Buffer.from(segment).toString());
  return encoded.replace(/[()!*']/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

// src/report/attempts.ts
var STATUS_WORDS = {
  empty: ": empty, nothing found",
  truncated: ": truncated, seen in part"
};
function callSummary({ tool, args }) {
  const pairs = typeof args === "object" && args !== null ? Object.entries(args) : [];
  const words = pairs.flatMap(([key, value]) => {
    if (key === "edits" && Array.isArray(value)) return [...new Set(value.map((edit) => String(edit?.path)))];
    const text = typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value);
    return key === "title" || key === "undo" ? [] : [`${key}=${clip(text, 80)}`];
  });
  return clip(
    [tool, ...tool === "report_findings" ? words.filter((word) => word.startsWith("outcome=")) : words].join(" "),
    200
  );
}
function checkedSection({ checked }, format) {
  const lines = unique(
    checked,
    ({ attempt, result }) => `${code(callSummary(attempt))}${STATUS_WORDS[result?.status ?? ""] ?? ""}`
  );
  return folded(`What was checked (${lines.length})`, bullets(format.some(lines, 80, (line) => line)));
}
function uncheckedList({ unchecked, unavailable }, format) {
  const failures = unique(unchecked, ({ attempt, result }) => {
    const why = result ? `${result.status}. ${format.line(result.text, 300)}` : "the run ended before it answered";
    return `${code(callSummary(attempt))}: ${why}`;
  });
  return bullets(format.some([...unavailable.map((why) => format.line(why)), ...failures], 20, (line) => line));
}
function refusedList({ refused }, format) {
  const lines = unique(refused, ({ attempt, result }) => {
    if (attempt.risk === "irreversible") {
      return `\u26A0\uFE0F The model tried ${code(attempt.tool)}, which never runs. Something that it read may have misled it.`;
    }
    const line = `${code(callSummary(attempt))}: ${format.line(attempt.reason ?? result?.text ?? "", 300)}`;
    if (!attempt.argv) return line;
    return `${line}. It was not run. If you judge it right:

${format.block(shellLine(attempt.argv), 4e3, "sh")}`;
  });
  const weight = (line) => line.startsWith("\u26A0\uFE0F") ? 0 : line.includes("\n") ? 1 : 2;
  return bullets(
    format.some(
      lines.sort((a, b) => weight(a) - weight(b)),
      20,
      (line) => line
    )
  );
}
var STEP_WORDS = { done: "\u2713 ran", standing: "\u2713 already open", declined: "\u2717 declined", failed: "\u2717 failed" };
function stepLines(effects, steps) {
  return effects.map((effect, i) => {
    const what = effect.kind === "command" ? shellLine(effect.argv) : `pull request "${effect.title}"`;
    const step = steps[i];
    return `${step ? STEP_WORDS[step.status] : "\u2013 not run"}: ${what}`;
  });
}
function footer({ run, usage, head }, links) {
  const count = (value) => value.toLocaleString("en-US");
  const cached = usage.cached > 0 ? ` (${count(usage.cached)} from cache)` : "";
  const parts = [
    links.runId ? pageLink(links, "runbook-gate run", `actions/runs/${links.runId}`) : "runbook-gate",
    run && `rung ${run.rung}`,
    run?.model && usage.turns > 0 && `${code(run.model)}: ${usage.turns} turn${usage.turns > 1 ? "s" : ""}, ${count(usage.tokens)} tokens${cached}`,
    `audit head ${code(head)}`
  ];
  return `---

${parts.filter(Boolean).join(" \xB7 ")}`;
}
function unique(tries, write) {
  return [...new Set(tries.map(write))];
}

export {
  pageLink,
  fileLink,
  sourceLink,
  callSummary,
  checkedSection,
  uncheckedList,
  refusedList,
  stepLines,
  footer
};

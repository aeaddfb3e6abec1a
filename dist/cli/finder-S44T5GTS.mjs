import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  indexRunbooks,
  linksIn,
  outline,
  termsIn
} from "./chunk-GO6JHJKT.mjs";
import "./chunk-HL27TIRX.mjs";
import "./chunk-FXT4PWN6.mjs";

// src/runbooks/excerpt.ts
var LINE_NUMBER_BYTES = 6;
function excerpt(text, match, query, budgetBytes) {
  const sections = sectionsOf(text, match);
  let left = budgetBytes;
  const take = (section, allowance) => {
    const floor = left - Math.min(left, allowance);
    for (const line of section.lines.slice(section.kept)) {
      if (left - cost([line]) < floor) return;
      left -= cost([line]);
      section.kept++;
    }
  };
  const ordered = byRelevance(sections, query);
  if (sections[0]) take(sections[0], budgetBytes / 5);
  if (ordered[0]) take(ordered[0], left);
  for (const section of ordered) if (cost(section.lines.slice(section.kept)) <= left) take(section, left);
  const cut = ordered.find(({ kept, lines }) => kept < lines.length);
  if (cut && left > budgetBytes / 5) take(cut, left);
  const result = { pieces: [], omitted: [] };
  let next = 0;
  for (const { heading, firstLine, lines, kept } of sections) {
    if (kept < lines.length)
      result.omitted.push({ heading, firstLine: firstLine + kept, lastLine: firstLine + lines.length - 1 });
    if (kept === 0) continue;
    const given = lines.slice(0, kept).join("\n");
    const previous = result.pieces.at(-1);
    if (previous && next === firstLine) previous.text += `
${given}`;
    else result.pieces.push({ line: firstLine, text: given });
    next = firstLine + kept;
  }
  return result;
}
function cost(lines) {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + LINE_NUMBER_BYTES, 0);
}
function sectionsOf(text, { title, firstLine, lastLine }) {
  const lines = text.split(/\r?\n/);
  const inner = outline(text).headings.filter(({ line }) => line > firstLine && line <= lastLine);
  const starts = [{ text: title, anchor: void 0, line: firstLine }, ...inner];
  return starts.map(({ text: heading, anchor, line }, at) => ({
    heading,
    anchor,
    firstLine: line,
    lines: lines.slice(line - 1, (starts[at + 1]?.line ?? lastLine + 1) - 1),
    kept: 0
  }));
}
function byRelevance(sections, query) {
  const incident = `${query.alert ?? ""}
${query.title}
${query.body}`;
  const anchors = new Set(
    [...query.links ?? [], ...linksIn(incident)].map((link) => link.split("#")[1]?.toLowerCase() ?? null)
  );
  const wanted = new Set(termsIn(incident));
  const shared = sections.map(({ lines }) => new Set(termsIn(lines.join("\n")).filter((term) => wanted.has(term))));
  const spread = /* @__PURE__ */ new Map();
  for (const terms of shared) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  return sections.map((section, at) => {
    const terms = [...shared[at] ?? [], ...termsIn(section.heading).filter((term) => wanted.has(term))];
    const score = terms.reduce((sum, term) => sum + 1 / (spread.get(term) ?? 1), 0);
    return { section, score: section.anchor !== void 0 && anchors.has(section.anchor) ? Number.MAX_VALUE : score };
  }).sort((a, b) => b.score - a.score).map(({ section }) => section);
}

// src/runbooks/finder.ts
var RUNNERS_UP = 3;
function finderOf(raw, redactor) {
  const files = raw.map(({ path, text }) => ({ path, text: redactor.redact(text) }));
  const index = indexRunbooks(files);
  return ({ query, budget }) => {
    const [best, ...others] = index.search(query, 1 + RUNNERS_UP);
    const file = files.find(({ path }) => path === best?.path);
    return best && file ? { best: { ...best, ...excerpt(file.text, best, query, budget) }, others } : null;
  };
}
export {
  finderOf
};

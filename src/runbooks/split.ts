import type { Heading } from "./headings.ts";
import type { Runbook } from "./runbook.ts";
import { SECTION_WORDS, STOP_WORDS, TROUBLE_WORDS } from "./vocabulary.ts";
import { identifiers, isAlertName, splitWords, squash } from "./words.ts";

/** One runbook of a file that has several. */
export interface Entry {
  heading: Heading;
  lastLine: number;
  /** The headings above it. */
  groups: string[];
  /** Its own heading and those below it. */
  headings: Heading[];
}

interface Node {
  heading: Heading;
  /** A `section` is a part of some runbook: Impact, Step 2. A `topic` could be a part, a runbook or a group. */
  kind: "alert" | "section" | "topic";
  children: Node[];
  lastLine: number;
  /** Characters of text before the next heading. */
  ownText: number;
}

const COLLECTION_TITLE =
  /^(?:.*\b(?:runbooks|playbooks|procedures|alerts|issues|problems|incidents|errors)|(?:(?:on ?call|ops|operations|operational|sre|incident|alerts?) )?(?:runbook|playbook|troubleshooting|operations|on ?call)(?: guide| handbook)?)$/;

/** The runbooks in a file that covers many alerts or procedures, or nothing if the file is one runbook. */
export function splitFile(file: Runbook, alone: boolean): Entry[] {
  if (file.headings.length < 2) return [];
  let top = tree(file);
  const groups: string[] = [];
  // A lone top heading is the file's title.
  while (top.length === 1 && top[0]) {
    if (top[0].kind === "alert" && top[0].children.some(isSection)) return [];
    groups.push(top[0].heading.text);
    top = top[0].children;
  }
  const found = entriesIn(top, groups);
  const entries = found.filter(({ node }) => !isSection(node));
  const evident = entries.filter(({ node }) => isEvident(node)).length;
  const sections = top.filter(isSection).length;
  const troubles = entries.filter(({ node }) =>
    splitWords(node.heading.text).some((word) => TROUBLE_WORDS.has(word)),
  ).length;
  const calledMany = file.names.some((name) => COLLECTION_TITLE.test(splitWords(name).join(" ")));
  const many =
    (evident >= 2 && evident * 2 >= entries.length && evident > sections) ||
    evident >= 5 ||
    (entries.length >= 2 &&
      entries.length >= sections * 3 &&
      (calledMany || (alone && (troubles >= 2 || entries.length >= 8))));
  if (!many) return [];
  // A section that stands beside the runbooks, such as Contacts, is none of them.
  return entries.map(({ node, groups }) => ({
    heading: node.heading,
    lastLine: node.lastLine,
    groups,
    headings: headingsIn(node),
  }));
}

function tree({ headings, lines, lastLine }: Runbook): Node[] {
  const counts = new Map<string, number>();
  for (const { text } of headings) counts.set(squash(text), (counts.get(squash(text)) ?? 0) + 1);
  const top: Node[] = [];
  const open: Node[] = [];
  headings.forEach((heading, at) => {
    const repeats = counts.get(squash(heading.text)) ?? 0;
    const end = (headings[at + 1]?.line ?? lastLine + 1) - 1;
    const ownText = lines.slice(heading.line, end).reduce((sum, line) => sum + line.length, 0);
    const node: Node = { heading, kind: kindOf(heading.text, repeats), children: [], lastLine: end, ownText };
    // Some files put Impact and the like at the level of the alert that they belong to.
    const contains = (parent: Node): boolean =>
      parent.heading.level < heading.level ||
      (parent.heading.level === heading.level &&
        isSection(node) &&
        repeats > 1 &&
        !isSection(parent) &&
        open.every((other) => !isSection(other)));
    for (let last = open.at(-1); last && !contains(last); last = open.at(-1)) open.pop();
    (open.at(-1)?.children ?? top).push(node);
    for (const parent of open) parent.lastLine = end;
    open.push(node);
  });
  return top;
}

function kindOf(text: string, repeats: number): Node["kind"] {
  const words = splitWords(text).filter((word) => !STOP_WORDS.has(word) && !/^\d+$/.test(word));
  if (/^step \d/i.test(text) || words.every((word) => SECTION_WORDS.has(word))) return "section";
  const tokens = identifiers(text);
  if (tokens.length <= 4 && tokens.some(isAlertName) && !/^group\b/i.test(text)) return "alert";
  return repeats > 2 ? "section" : "topic";
}

function isSection({ kind }: Node): boolean {
  return kind === "section";
}

/** Plainly a runbook: it is named after an alert, or it has the sections of one. */
function isEvident(node: Node): boolean {
  return (
    node.kind === "alert" ||
    (node.kind === "topic" && node.children.filter(isSection).length * 2 >= Math.max(1, node.children.length))
  );
}

function holdsRunbooks(node: Node): boolean {
  return node.children.some((child) => isEvident(child) || (child.kind === "topic" && holdsRunbooks(child)));
}

function isGroup(node: Node): boolean {
  const { kind, children, ownText } = node;
  const alerts = children.filter((child) => child.kind === "alert").length;
  if (kind === "section") return children.filter(isEvident).length >= 2;
  if (kind === "alert") return alerts > 0 && alerts === children.length && ownText < 200;
  if (children.length === 0 || (isEvident(node) && alerts === 0)) return false;
  return holdsRunbooks(node) || (ownText < 200 && !children.some(isSection));
}

function entriesIn(nodes: Node[], groups: string[]): { node: Node; groups: string[] }[] {
  return nodes.flatMap((node) =>
    isGroup(node) ? entriesIn(node.children, [...groups, node.heading.text]) : [{ node, groups }],
  );
}

function headingsIn({ heading, children }: Node): Heading[] {
  return [heading, ...children.flatMap(headingsIn)];
}

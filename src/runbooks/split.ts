import { TROUBLE_WORDS } from "../incident/alert.ts";
import type { Heading } from "./outline.ts";
import type { Runbook } from "./runbook.ts";
import { SECTION_WORDS, STOP_WORDS } from "./vocabulary.ts";
import { identifiers, isAlertName, splitWords, squash } from "./words.ts";

/** One runbook of a file that has several. */
export interface AlertEntry {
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

interface Placed {
  node: Node;
  groups: string[];
}

const COLLECTION_TITLE =
  /^(?:.*\b(?:runbooks|playbooks|procedures|alerts|issues|problems|incidents|errors)|(?:(?:on ?call|ops|operations|operational|sre|incident|alerts?) )?(?:runbook|playbook|troubleshooting|operations|on ?call)(?: guide| handbook)?)$/;

const STEP = /^(?:(?:step|case|option) \w\b|(?:\d+\W+)?(?:check|verify|confirm|identify|if) )/i;
/** In characters. Shorter text above sub-headings counts as their introduction. */
const INTRODUCTION = 200;

/** The runbooks in a file that covers many alerts or procedures, or nothing if the file is one runbook. */
export function splitFile(file: Runbook, isOnlyFile: boolean): AlertEntry[] {
  if (file.headings.length < 2) return [];
  const titledAsCollection = file.names.some((name) => COLLECTION_TITLE.test(splitWords(name).join(" ")));
  const titledAsFault = !titledAsCollection && file.names.some(namesTrouble);
  let top = tree(file);
  const titles: string[] = [];
  // A lone top heading is the file's title.
  while (top.length === 1 && top[0]) {
    if (top[0].kind === "alert" && top[0].children.some(isSection) && !titledAsCollection) return [];
    titles.push(top[0].heading.text);
    top = top[0].children;
  }
  // A section at the level of the runbooks, such as Contacts, is not an entry.
  const entries = entriesIn(top.map((node) => ({ node, groups: titles })))
    .filter(({ node }) => !isSection(node))
    .sort((a, b) => a.node.heading.line - b.node.heading.line);
  const nodes = entries.map(({ node }) => node);
  const clearRunbooks = nodes.filter(isClearRunbook).length;
  const sections = top.filter(isSection).length;
  const onlyAlerts = sections === 0 && nodes.every(({ kind }) => kind === "alert");
  const clearly =
    clearRunbooks >= 5 ||
    ((onlyAlerts || !titledAsFault) &&
      clearRunbooks >= 2 &&
      clearRunbooks * 2 >= nodes.length &&
      clearRunbooks > sections);
  // A collection of one file is more likely a list of procedures than one procedure.
  const troubles = nodes.filter(({ heading }) => namesTrouble(heading.text)).length;
  const likely = titledAsCollection || (isOnlyFile && !titledAsFault && (troubles >= 2 || nodes.length >= 8));
  if (!clearly && !(likely && nodes.length >= Math.max(2, sections * 2))) return [];
  return entries.map(({ node, groups }) => ({
    heading: node.heading,
    lastLine: node.lastLine,
    groups,
    headings: headingsIn(node),
  }));
}

function namesTrouble(name: string): boolean {
  return splitWords(name).some((word) => TROUBLE_WORDS.has(word));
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
  if (STEP.test(text) || words.every((word) => SECTION_WORDS.has(word))) return "section";
  const tokens = identifiers(text);
  if (tokens.length <= 4 && tokens.some(isAlertName) && !/^group\b/i.test(text)) return "alert";
  return repeats > 2 ? "section" : "topic";
}

function isSection({ kind }: Node): boolean {
  return kind === "section";
}

/** Whether the heading is an alert's name, or has a runbook's usual sections. */
function isClearRunbook(node: Node): boolean {
  return (
    node.kind === "alert" ||
    (node.kind === "topic" && node.children.filter(isSection).length * 2 >= Math.max(1, node.children.length))
  );
}

function holdsRunbooks({ children }: Node): boolean {
  const runbooks = children.filter(
    (child) => isClearRunbook(child) || (child.kind === "topic" && holdsRunbooks(child)),
  );
  return runbooks.length > 0 && runbooks.length * 2 >= children.length;
}

function isClearGroup(node: Node): boolean {
  const { kind, children, ownText } = node;
  if (kind !== "alert") return children.filter(isClearRunbook).length >= 2 && holdsRunbooks(node);
  return children.length > 1 && children.every((child) => child.kind === "alert") && ownText < INTRODUCTION;
}

function couldBeGroup(node: Node): boolean {
  if (node.kind !== "topic" || node.children.length === 0 || isClearRunbook(node)) return false;
  return (
    holdsRunbooks(node) ||
    (node.ownText < INTRODUCTION && node.children.filter(isSection).length * 4 <= node.children.length)
  );
}

/** Expands groups level by level. An ambiguous heading follows the majority of its level. */
function entriesIn(level: Placed[]): Placed[] {
  if (level.length === 0) return [];
  const parents = level.map(({ node }) => node).filter((node) => node.children.length > 0 && !isSection(node));
  const votes = parents.filter((node) => isClearGroup(node) || couldBeGroup(node)).length;
  const grouped = votes * 2 >= parents.length && votes * 3 >= level.length;
  const isGroup = ({ node }: Placed): boolean => isClearGroup(node) || (grouped && couldBeGroup(node));
  const below = level
    .filter(isGroup)
    .flatMap(({ node, groups }) =>
      node.children.map((child) => ({ node: child, groups: [...groups, node.heading.text] })),
    );
  return [...level.filter((placed) => !isGroup(placed)), ...entriesIn(below)];
}

function headingsIn({ heading, children }: Node): Heading[] {
  return [heading, ...children.flatMap(headingsIn)];
}

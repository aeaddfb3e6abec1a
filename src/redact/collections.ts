import type { Span } from "../core/spans.ts";
import { isSecretMember } from "./judge.ts";
import { kindOfMembers, type NameKind, PLURAL } from "./names.ts";
import { childrenOf, type Line } from "./outline.ts";
import { secretAt } from "./values.ts";

const FLOW = new RegExp(String.raw`(${PLURAL})["']? ?[:=] ?[[{]([^[\]{}\r\n]+)`, "gi");
const FLOW_MEMBER = /(?:["']?([\w.@-]{1,64})["']? ?[:=] ?)?("[^"]*"|'[^']*'|[^\s,]+)/g;

/** The map values and list items below a key such as `passwords`. References to a secret store stay. */
export function memberSpans(text: string, members: Line[], kind: NameKind): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < members.length; index++) {
    const line = members[index];
    if (!line || line.value.startsWith("#")) continue;
    if (/(?:Ref|From)$/.test(line.key ?? "")) {
      index += childrenOf(members, index).length;
      continue;
    }
    // In `- bob:word` and `- YWJj=`, what looks like a key is part of the item.
    const isItem = !line.key || (line.startsItem && !/:\s/.test(text.slice(line.start, line.valueStart + 1)));
    const span = secretAt(text, isItem ? line.start : line.valueStart, kind);
    if (span && isSecretMember(kind, isItem ? "" : (line.key ?? ""), text.slice(span.start, span.end)))
      spans.push(span);
  }
  return spans;
}

/** The same on one line: `apiKeys: [a, b]`. */
export function flowSpans(text: string): Span[] {
  return [...text.matchAll(FLOW)].flatMap(({ 0: whole, 1: name = "", 2: body = "", index }) => {
    const kind = kindOfMembers(name);
    return [...body.matchAll(FLOW_MEMBER)].flatMap(({ 0: member, 1: key = "", 2: value = "", index: offset }) => {
      const span = kind && secretAt(value, 0, kind);
      if (!kind || !span || !isSecretMember(kind, key, value.slice(span.start, span.end))) return [];
      const start = index + whole.length - body.length + offset + member.length - value.length;
      return { start: start + span.start, end: start + span.end };
    });
  });
}

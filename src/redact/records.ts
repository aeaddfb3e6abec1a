import { isSure, kindOf, type NameKind, weaken } from "./names.ts";
import type { Line } from "./outline.ts";

const LINK = String.raw`(?:\\{0,3}["'])?(?:[ \t]{0,40}[:=][ \t]{0,40}|>|(?<=--[a-z]{1,16}) )`;
/** A field that says what its record is called, up to that name. */
export const LABEL = String.raw`(?:name|key|id|field|type)${LINK}(?:\\{0,3}["'])?`;
const PIECES = new RegExp(
  [
    String.raw`(?<![a-z])(?<field>(?:parameter|option|variable|secret|header)?${LABEL})(?<label>(?<=["'])[\w ]{1,40}(?=["'])|[\w./:-]{1,100})(?<content>"[^<>]{0,100}>(?=[^<\s]))?`,
    `(?<value>(?:value|(?<![a-z])(?:default|val)|(?<=<)string)${LINK})`,
    String.raw`(?<open>\{)`,
    String.raw`(?<close>\})`,
    String.raw`/>|</[\w-]{1,64}>(?=</)`,
  ].join("|"),
  "gi",
);
/** The name that opens a block: `password:`, `"password": {`, `variable "password" {` or `<password>`. */
const HEADING = /([\w.-]{1,100})\\?["']? ?[:=>]? ?\{?$/;
/** The column of a record that ends with its line. */
const INLINE = Number.POSITIVE_INFINITY;

/** A map, an object, a block or an element. */
interface Fields {
  column: number;
  /** What the name above the record says. */
  heading: NameKind | undefined;
  /** What each of its `name`, `key` and the like says. */
  labels: Map<string, NameKind | undefined>;
}

/**
 * Where values start whose name is in a neighbouring field, as in `<add key="Password" value="…"/>` and a container's
 * `env`, or above them, as in a Terraform variable. The fields may come in any order and with others between.
 */
export function labelledValues(text: string, lines: Line[]): Map<number, NameKind> {
  const values: [start: number, owner: Fields][] = [];
  let open: Fields[] = [];
  let hereDocument: { end: string; around: Fields[] } | undefined;
  let heading: NameKind | undefined;
  for (const line of lines) {
    if (line.value.startsWith("#") && !line.key) continue;
    // A here-document's text need not be indented.
    if (hereDocument && line.value === hereDocument.end) {
      [open, hereDocument] = [hereDocument.around, undefined];
      continue;
    }
    while ((open.at(-1)?.column ?? -1) > line.column) open.pop();
    const sibling = open.at(-1)?.column === line.column ? open.pop() : undefined;
    const continues = sibling && line.key && !line.startsItem;
    open.push(continues ? sibling : recordAt(line.column, sibling ? sibling.heading : heading));

    const own = text.slice(line.start, line.valueStart + line.value.length);
    const depth = open.length;
    // Fields further along a line are a record of their own, or two lines of a log would be read as one.
    const isField = /^["'<]?[\w-]+["']?(?: *[:=](?: |$)|(?<=["']):|>|="?[^ ]*$)/.test(own);
    if (!isField) open.push(recordAt(INLINE, sibling ? undefined : heading));
    for (const { 0: piece, index, groups = {} } of own.matchAll(PIECES)) {
      const { label = "", value, content } = groups;
      const field = groups.field?.replace(/\W/g, "").toLowerCase();
      if (groups.open) open.push(recordAt(INLINE, headingOf(own, index + 1)));
      else if (groups.close && open.length > depth) open.pop();
      else if (!value && (!field || open.at(-1)?.labels.has(field))) {
        // An element ends, or a field comes again: the next record has begun.
        open.push(...open.splice(-1).map((ended) => recordAt(ended.column, ended.heading)));
      }
      const record = open.at(-1);
      if (field) record?.labels.set(field, kindOf(label));
      if (record && (value || content)) values.push([line.start + index + piece.length, record]);
    }
    const end = /^<<-?(\w+)$/.exec(line.value)?.[1];
    if (end) hereDocument ??= { end, around: [...open] };
    heading = (isField ? undefined : labelOf(open.at(-1))) ?? headingOf(own, own.length);
  }
  return new Map(
    values.flatMap(([start, record]) => {
      // An entry with a name of its own need not be what the heading says.
      const isNamed = [...record.labels.keys()].some((field) => field !== "type");
      const kind = labelOf(record) ?? (record.heading && isNamed ? weaken(record.heading) : record.heading);
      return kind ? [[start, kind]] : [];
    }),
  );
}

function recordAt(column: number, heading: NameKind | undefined): Fields {
  return { column, heading, labels: new Map() };
}

function labelOf(record: Fields | undefined): NameKind | undefined {
  const kinds = [...(record?.labels.values() ?? [])].filter((kind) => kind !== undefined);
  return kinds.find(isSure) ?? kinds[0];
}

function headingOf(line: string, end: number): NameKind | undefined {
  return kindOf(HEADING.exec(line.slice(Math.max(0, end - 60), end))?.[1] ?? "");
}

import { hashOf } from "../core/hash.ts";
import { type AuditRecord, linkSchema, recordSchema } from "./records.ts";

export interface Chain {
  /** The records up to the first fault. */
  records: AuditRecord[];
  /** The first fault, with its line, or null if there is none. */
  broken: string | null;
}

/** A truncated log still verifies. Only a head hash that was published elsewhere shows the truncation. */
export function readChain(text: string): Chain {
  const records: AuditRecord[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const record = nextRecord(line.trim(), records);
    if (typeof record === "string") return { records, broken: `line ${index + 1} ${record}` };
    records.push(record);
  }
  return { records, broken: records.length === 0 ? "the log is empty" : null };
}

function nextRecord(line: string, before: AuditRecord[]): AuditRecord | string {
  let content: Record<string, unknown>;
  let computed: string;
  try {
    content = JSON.parse(line);
    computed = hashOf({ ...content, hash: undefined });
  } catch {
    return "is not JSON";
  }
  const link = linkSchema.safeParse(content).data;
  if (!link) return "is not a version 1 audit record";
  if (link.hash !== computed) return "was changed: its hash does not match its content";
  // Of a key that is given twice only the last is hashed, and another reader may take the first.
  if (quotesIn(line) !== quotesIn(JSON.stringify(content))) return "was changed: it gives a key twice";
  if (link.seq !== before.length) return `has seq ${link.seq}, not ${before.length}: a record was dropped or moved`;
  if (link.prev !== (before.at(-1)?.hash ?? null)) return "does not follow from the record before it";
  return recordSchema.safeParse(content).data ?? "has a type or a field that this version does not know";
}

function quotesIn(json: string): number {
  return json.replace(/\\.|[^"\\]+/g, "").length;
}

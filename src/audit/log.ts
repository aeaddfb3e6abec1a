import { appendFileSync } from "node:fs";
import { hashOf } from "../core/hash.ts";
import { type Redactor, redactDeep } from "../redact/redact.ts";
import type { AuditEntry, AuditRecord } from "./records.ts";

export interface AuditLog {
  readonly records: readonly AuditRecord[];
  /** Returns only once the record is stored, and throws if it cannot be. */
  append(entry: AuditEntry): AuditRecord;
  head(): string;
}

export type Store = (line: string, entry: AuditEntry) => void;

export function fileStore(path: string): Store {
  // Synchronous writes survive a kill. A request's record is also fsynced, since a write or a command follows it.
  return (line, { type }) => appendFileSync(path, line, { flush: type === "request" });
}

/** Starts a chain, or goes on from `earlier`. */
export function auditLog(store: Store, redactor: Redactor, earlier: readonly AuditRecord[] = []): AuditLog {
  const records = [...earlier];
  return {
    records,
    head: () => records.at(-1)?.hash ?? "",
    append(entry) {
      // Through JSON first, so that the hash is of exactly what a reader gets back.
      const content: AuditEntry = redactDeep(redactor, JSON.parse(JSON.stringify(entry)));
      const link = { v: 1 as const, seq: records.length, time: new Date().toISOString() };
      const unhashed = { ...link, ...content, prev: records.at(-1)?.hash ?? null };
      const record = { ...unhashed, hash: hashOf(unhashed) };
      store(`${JSON.stringify(record)}\n`, content);
      records.push(record);
      return record;
    },
  };
}

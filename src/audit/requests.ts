import { createHash } from "node:crypto";
import type { WriteOptions } from "../github/writer.ts";
import type { AuditLog } from "./log.ts";

/** Puts each write to GitHub on the record before it is sent. After `cancelled` fires, none is. */
export function auditedWrites(
  audit: AuditLog,
  dryRun: boolean,
  cancelled?: AbortSignal,
): Pick<WriteOptions, "record" | "dryRun"> {
  return {
    dryRun,
    record({ method, path, body }) {
      cancelled?.throwIfAborted();
      audit.append({ type: "request", method, path, body: withoutFiles(body), ...(dryRun ? { dryRun } : {}) });
    },
  };
}

/** The log holds diffs, never whole files. */
function withoutFiles(body: unknown): unknown {
  const digest = (text: string): string => `(sha256 ${createHash("sha256").update(text).digest("hex")})`;
  const replacer = (key: string, value: unknown): unknown => (key === "content" ? digest(String(value)) : value);
  return JSON.parse(JSON.stringify(body ?? null, replacer));
}

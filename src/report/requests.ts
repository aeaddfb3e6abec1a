import { type AuditRecord, recordsOf } from "../audit/records.ts";
import { clip } from "../core/clip.ts";
import { code, fenced } from "../github/escape.ts";
import { section } from "./page.ts";

/** For a dry run's summary. Long texts are cut here and whole in the audit log. */
export function unsentRequests(records: readonly AuditRecord[]): string {
  const shorten = (_: string, value: unknown): unknown => (typeof value === "string" ? clip(value, 400) : value);
  const requests = recordsOf(records, "request").filter(({ dryRun }) => dryRun);
  const shown = requests.map(
    ({ method, path, body }) => `${code(`${method} ${path}`)}\n\n${fenced(JSON.stringify(body, shorten, 2), "json")}`,
  );
  return section("Dry run: these requests were not sent", ...shown);
}

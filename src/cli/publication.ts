import { type AuditRecord, recordsOf } from "../audit/records.ts";
import { Refusal } from "../core/errors.ts";
import { type Plan, pullRequestOf } from "../core/plan.ts";
import { isPublicRepository, lookupClient } from "../github/issues.ts";
import type { Context } from "../run/context.ts";
import { readAttachment } from "../sources/attachments/attachment.ts";
import { isFromRunbooksDir } from "../sources/runbooks/show.ts";

/** So many words in a row are a quotation, also in the model's own sentences. */
const COPIED_WORDS = 4;

/** `diagnose` reads attachments and `runbooks-dir` anywhere, since it publishes nothing. A pull request would. */
export async function requirePublishable(
  plan: Plan,
  records: readonly AuditRecord[],
  { policy, connection }: Context,
): Promise<void> {
  const page = plan.findings.evidence.find(({ source }) => isFromRunbooksDir(source));
  const reads = recordsOf(records, "attempt").flatMap(({ tool, seq }) => (tool === readAttachment.name ? [seq] : []));
  const results = recordsOf(records, "result").filter(({ status }) => ["ok", "truncated"].includes(status));
  const attached = results.filter(({ attempt }) => reads.includes(attempt));
  const pages = results.filter(({ facts }) => facts?.runbook?.external);
  const quoted =
    (page && `the ${page.source.label}`) ||
    (quotes(plan, attached) && "an attachment") ||
    (quotes(plan, pages) && "a page of runbooks-dir");
  if (!quoted || !pullRequestOf(plan) || policy.sources["allow-public"] || !connection) return;
  if (await isPublicRepository(lookupClient(connection))) {
    throw new Refusal(
      `the pull request would quote ${quoted}, but the repository is public or its visibility is unknown, and sources.allow-public is not true`,
    );
  }
}

function quotes(plan: Plan, results: { text: string }[]): boolean {
  const read = wordsOf(results.map(({ text }) => text.replace(/^\d+\| /gm, "")).join("\n")).join(" ");
  const { evidence, runbook: _unpublished, ...said } = plan.findings;
  const { title = "", undo = "" } = pullRequestOf(plan) ?? {};
  const prose = [...Object.values(said).flat(), ...evidence.map(({ shows }) => shows), title, undo].map((text) =>
    wordsOf(String(text)),
  );
  const passages = [
    ...evidence.filter(({ source }) => source.kind === "live").map(({ quote }) => wordsOf(quote)),
    ...prose.flatMap((words) => words.slice(COPIED_WORDS - 1).map((_, i) => words.slice(i, i + COPIED_WORDS))),
  ];
  return results.length > 0 && passages.some((words) => read.includes(words.join(" ")));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

// What makes a pull request reversible. The gate and verify-policy both judge by this file.
import type { FileChange, FileDiff, FileVersion } from "../../core/effect.ts";
import { isRegular } from "../../sources/repository.ts";
import { invisibleSpans } from "../../text/invisible.ts";
import type { Redactor } from "../../text/redact.ts";
import { type Span, spanOf } from "../../text/spans.ts";
import type { Rules } from "../tool.ts";
import { diffHeader, diffTexts } from "./diff.ts";
import { syntaxFault } from "./syntax.ts";

/** A revert restores text that people already merged, so it is free of `paths` and of the caps. */
export type ChangeKind = "edit" | "revert";

export const MAX_REVERT_FILES = 50;

export interface Violation {
  /** Null for the change as a whole. */
  path: string | null;
  message: string;
  /** A slip that the model can correct, as against something forbidden. */
  slip?: true;
}

/** The rules that need no content, so that they can be asked before anything is read. */
export function pathViolations(kind: ChangeKind, changed: string[], { policy, paths }: Rules): Violation[] {
  const violations: Violation[] = changed.flatMap((path) => {
    const why = kind === "revert" ? paths.whyProtected(path) : paths.whyNotEditable(path);
    return why ? [{ path, message: `${path} ${why}` }] : [];
  });
  const [most, limit] =
    kind === "revert"
      ? [MAX_REVERT_FILES, "the limit for a revert"]
      : [policy["pull-requests"]["max-files"], "pull-requests.max-files"];
  if (changed.length > most) {
    violations.push({ path: null, message: `the change touches ${changed.length} files, and ${limit} is ${most}` });
  }
  return violations;
}

export function changeViolations(
  kind: ChangeKind,
  changes: FileChange[],
  context: Rules & { redactor: Redactor },
): Violation[] {
  const forbidden = pathViolations(
    kind,
    changes.map(({ path }) => path),
    context,
  );
  if (forbidden.length > 0) return forbidden;
  const violations = changes.flatMap((change) => fileViolations(kind, change, context.redactor));
  if (kind === "revert") return violations;

  const most = context.policy["pull-requests"]["max-lines"];
  const diffs = changes.map(({ before, after }) => diffTexts(textOf(before), textOf(after)));
  const lines = diffs.reduce((sum, { added, removed }) => sum + added + removed, 0);
  const message = `the change adds and removes ${lines} lines, and pull-requests.max-lines is ${most}`;
  return lines > most ? [{ path: null, message }, ...violations] : violations;
}

function fileViolations(kind: ChangeKind, { path, before, after }: FileChange, redactor: Redactor): Violation[] {
  const forbid = (why: string): Violation[] => [{ path, message: `${path} ${why}` }];
  const versions = [before, after].filter((version) => version !== null);
  if (!versions.every(isRegular)) return forbid("is a symbolic link or a submodule");
  if (before && after && before.mode !== after.mode) return forbid("would change its mode");
  if (versions.some(({ bytes }) => bytes.includes(0))) return forbid("is binary, or not UTF-8");

  const [oldText, newText] = [textOf(before), textOf(after)];
  const [oldSecrets, newSecrets] = [counted(oldText, redactor.spans), counted(newText, redactor.spans)];
  if (hasMore(newSecrets, oldSecrets)) return forbid("would gain text that holds a secret");
  if (kind === "edit") {
    // Renaming the key above a password would bring the password into the diff.
    if (hasMore(oldSecrets, newSecrets)) return forbid("would have redacted text changed or uncovered");
    if (!before && after?.mode !== "100644") return forbid("would be a new executable file");
    const gainsUnseen = hasMore(counted(newText, unseenIn), counted(oldText, unseenIn));
    if (gainsUnseen) return forbid("would gain characters that a reviewer cannot see");
    if (!before && unseenIn(path).length > 0) return forbid("has characters in its name that a reviewer cannot see");
  }
  const fault = after && before && syntaxFault(path, oldText) === null ? syntaxFault(path, newText) : null;
  return fault ? [{ path, message: `${path} would no longer parse: ${fault}`, slip: true }] : [];
}

export function describeChange(change: FileChange, redactor: Redactor): FileDiff {
  const { path, before, after } = change;
  const { hunks, added, removed } = diffTexts(redactor.redact(textOf(before)), redactor.redact(textOf(after)));
  const syntax = after && syntaxFault(path, textOf(after)) !== null ? "unchecked" : "checked";
  return { path, diff: `${diffHeader(change)}\n${hunks}`, added, removed, syntax };
}

function textOf(version: FileVersion | null): string {
  return version?.bytes.toString() ?? "";
}

function counted(text: string, find: (text: string) => Span[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { start, end } of find(text)) {
    const found = text.slice(start, end);
    counts.set(found, (counts.get(found) ?? 0) + 1);
  }
  return counts;
}

function hasMore(these: Map<string, number>, those: Map<string, number>): boolean {
  return [...these].some(([found, count]) => count > (those.get(found) ?? 0));
}

/** Also the line breaks that a parser may honour and a diff does not show: they can hide a setting in a comment. */
function unseenIn(text: string): Span[] {
  return [...invisibleSpans(text), ...Array.from(text.matchAll(/\r(?!\n)|[\u2028\u2029]/g), spanOf)];
}

import type { FileChange, FileVersion } from "../../core/effect.ts";
import { BadArguments, Refusal } from "../../core/errors.ts";
import { replaceSpans } from "../../core/spans.ts";
import { isRegular, type Repository } from "../../git/repository.ts";
import { REDACTED, type Redactor, type Span } from "../../redact/redact.ts";
import { finderIn } from "./occurrences.ts";

export interface Edit {
  path: string;
  old: string;
  new: string;
}

/** Exact-text replacements on the base commit's bytes, one change a file. */
export async function editedFiles(edits: Edit[], repository: Repository, redactor: Redactor): Promise<FileChange[]> {
  const marked = edits.find((edit) => edit.old.includes(REDACTED) || edit.new.includes(REDACTED));
  if (marked) throw new Refusal(`an edit to ${marked.path} touches redacted text`);
  const entries = await repository.entries();
  const paths = [...new Set(edits.map(({ path }) => path))].sort();
  return Promise.all(
    paths.map(async (path) => {
      const own = edits.filter((edit) => edit.path === path);
      const entry = entries.get(path);
      if (!entry) return { path, before: null, after: newFile(path, own) };
      if (!isRegular(entry)) throw new Refusal(`${path} is a symbolic link or a submodule`);
      const [bytes] = await repository.blobs([entry.oid]);
      if (!Buffer.isBuffer(bytes)) throw new Refusal(`${path} is ${bytes}`);
      if (bytes.includes(0)) throw new Refusal(`${path} is binary, or not UTF-8`);
      const { mode } = entry;
      return { path, before: { mode, bytes }, after: { mode, bytes: applyEdits(bytes, own, redactor) } };
    }),
  );
}

function newFile(path: string, edits: Edit[]): FileVersion {
  const [edit] = edits;
  if (edit?.old !== "" || edits.length > 1) {
    throw new BadArguments(`there is no file ${path}. To create it, give one edit whose old is empty`);
  }
  return { mode: "100644", bytes: Buffer.from(edit.new) };
}

/** Every answer is judged on what the model was shown, so that none confirms a guess at a secret. */
export function applyEdits(bytes: Buffer, edits: Edit[], redactor: Redactor): Buffer {
  const text = bytes.toString();
  const secrets = redactor.spans(text);
  const shown = replaceSpans(text, secrets, REDACTED);
  // One character a byte, so that whatever lies outside an edit is kept exactly.
  const raw = bytes.toString("latin1");
  const [findShown, findInText, findRaw] = [finderIn(shown), finderIn(text), finderIn(raw)];
  const placed = edits.map((edit) => {
    const inShown = onlyMatch(edit, shown, findShown);
    const nth = firstClearOf(secrets, findInText(edit.old));
    const inRaw = edit.old.includes("\ufffd") ? undefined : findRaw(asBytes(edit.old))[nth];
    if (!inRaw) throw new Refusal(`an edit to ${edit.path} touches redacted or non-UTF-8 text`);
    return { inShown: { ...inShown, ...edit }, inRaw: { ...inRaw, ...edit, new: asBytes(edit.new) } };
  });

  const expected = spliced(
    shown,
    placed.map(({ inShown }) => inShown),
  );
  const result = Buffer.from(
    spliced(
      raw,
      placed.map(({ inRaw }) => inRaw),
    ),
    "latin1",
  );
  if (redactor.redact(result.toString()) !== expected) {
    throw new Refusal(`an edit to ${edits[0]?.path} would add a secret, or change or uncover redacted text`);
  }
  return result;
}

function spliced(text: string, edits: (Edit & Span)[]): string {
  let result = "";
  let position = 0;
  for (const { start, end, path, new: replacement } of edits.sort((a, b) => a.start - b.start)) {
    if (start < position) throw new BadArguments(`two edits to ${path} overlap: join them into one`);
    result += text.slice(position, start) + replacement.replace(/\r?\n/g, lineEndAt(text, start));
    position = end;
  }
  return result + text.slice(position);
}

function onlyMatch({ path, old }: Edit, shown: string, find: (needle: string) => Span[]): Span {
  if (old === "") throw new BadArguments(`${path} exists, so old must hold the text to replace`);
  const found = find(old);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    throw new BadArguments(
      `old occurs ${found.length} times in ${path}, at ${linesOf(shown, found)}. Add lines around it until it occurs once`,
    );
  }
  const first = old.trim().split("\n", 1)[0]?.trim() ?? "";
  const near = first ? find(first) : [];
  const hint = near.length > 0 ? `Its first line is at ${linesOf(shown, near)}. ` : "";
  throw new BadArguments(
    `old occurs 0 times in ${path}. ${hint}Copy it from read_file with its indentation and without line numbers`,
  );
}

function linesOf(text: string, spans: Span[]): string {
  const numbers = spans.slice(0, 10).map(({ start }) => text.slice(0, start).split("\n").length);
  return `line${spans.length > 1 ? "s" : ""} ${numbers.join(", ")}${spans.length > 10 ? " and more" : ""}`;
}

function lineEndAt(text: string, offset: number): string {
  const next = text.indexOf("\n", offset);
  return text[(next < 0 ? text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
}

/** The index of the first span that overlaps no secret. Both lists are sorted. */
function firstClearOf(secrets: Span[], spans: Span[]): number {
  let next = 0;
  return spans.findIndex(({ start, end }) => {
    while ((secrets[next]?.end ?? Infinity) <= start) next++;
    return (secrets[next]?.start ?? Infinity) >= end;
  });
}

function asBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}

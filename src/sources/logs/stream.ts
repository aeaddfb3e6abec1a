import { messageOf, SourceError } from "../../core/errors.ts";
import { stripInvisible } from "../../core/invisible.ts";
import { createBinaryCheck } from "./binary.ts";

/** Longer lines are truncated, which bounds memory when a log has no line breaks. */
export const MAX_LINE_CHARS = 1_000_000;
const PIECE_BYTES = 65_536;
const BOM_BYTES = 3;
const NOT_TEXT = "This is not UTF-8 text: it is binary, compressed or saved as UTF-16.";

export interface Reading {
  bytes: number;
  overlongLines: number;
  /** Why the log was not read to its end. */
  stopped?: string;
}

/** A log's lines, a batch at a time and without colour codes. Counts and the reason for an early stop go into `reading`. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  reading: Reading,
  maxBytes: number,
  signal?: AbortSignal,
): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  const binary = createBinaryCheck();
  let hasText = false;
  let open = "";
  let endedInReturn = false;
  const close = (line: string): string => {
    if (line.length <= MAX_LINE_CHARS) return stripInvisible(line);
    reading.overlongLines++;
    return withoutLastWord(stripInvisible(line.slice(0, MAX_LINE_CHARS)));
  };
  for await (const chunk of untilStopped(chunks, reading, signal)) {
    if (binary.add(chunk)) throw new SourceError("failed", NOT_TEXT);
    reading.bytes += chunk.length;
    if (reading.bytes > maxBytes) {
      throw new SourceError("failed", `The log is larger than the limit of ${maxBytes.toLocaleString("en")} bytes.`);
    }
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      // NULs are stripped before lines are split: rotation can leave gigabytes of them, which would make the first line overlong.
      const decoded = decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true }).replace(/\0+/g, "");
      hasText ||= decoded !== "";
      const text: string = endedInReturn ? decoded.replace(/^\n/, "") : decoded;
      endedInReturn = text.endsWith("\r");
      const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = open.length > MAX_LINE_CHARS ? open : open + lines[0];
      open = lines.pop() ?? "";
      yield lines.map(close);
    }
  }
  const isOnlyNuls = reading.bytes > BOM_BYTES && !hasText && !reading.stopped;
  if (isOnlyNuls || binary.end()) throw new SourceError("failed", NOT_TEXT);
  const last = close(open + decoder.decode());
  if (last) yield [reading.stopped ? withoutLastWord(last) : last];
}

/** Drops the last word of a truncated line: the redactor would not recognise half a secret. */
function withoutLastWord(line: string): string {
  const lastGap = Math.max(line.lastIndexOf(" "), line.length - 10_000);
  return `${line.slice(0, lastGap + 1)}…`;
}

/** Ends quietly when the stream breaks or the signal aborts, even if the stream hangs. */
async function* untilStopped(
  chunks: AsyncIterable<Uint8Array>,
  reading: Reading,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  let interrupt: (reason: unknown) => void = () => {};
  const onAbort = (): void => interrupt(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const next = await new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
        interrupt = reject;
        iterator.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    if (reading.bytes === 0) throw error instanceof SourceError ? error : new SourceError("failed", messageOf(error));
    reading.stopped = messageOf(error);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    // Not awaited: on a hung stream, `return()` never settles.
    iterator.return?.().catch(() => {});
  }
}

// A file is binary if its first 8,000 bytes hold a NUL, and non-text bytes either make up nearly half of them or,
// counted from the top, ever average more than four a line.

const SAMPLE_BYTES = 8000;
/** Just under the share of NULs in ASCII text saved as UTF-16. */
const MAX_SHARE = 0.45;
const MAX_PER_LINE = 4;
/** Invalid UTF-8, or a control character that is no space, backspace or terminal escape. */
const NON_TEXT = /\ufffd|\0|(?![\s\b])\p{Cc}(?![[\]()])/gu;
/** NULs between fields, as in `argv`. Three or more in a row are padding. */
const SEPARATORS = /(?<!\0)\0\0?(?!\0)/g;

export interface BinaryCheck {
  /** Takes the file's next chunk. True if that completes the sample and the file is binary. */
  add(chunk: Uint8Array): boolean;
  /** The verdict on what has been added, for a file shorter than the sample. */
  end(): boolean;
}

/** The sample starts after any leading NULs, which log rotation leaves. */
export function createBinaryCheck(): BinaryCheck {
  let sample = Buffer.alloc(0);
  const end = (): boolean => sample.includes(0) && isBinary(sample.toString());
  const add = (chunk: Uint8Array): boolean => {
    if (sample.length >= SAMPLE_BYTES) return false;
    const start = sample.length > 0 ? 0 : chunk.findIndex((byte) => byte !== 0);
    if (start < 0) return false;
    sample = Buffer.concat([sample, chunk.subarray(start, start + SAMPLE_BYTES - sample.length)]);
    return sample.length >= SAMPLE_BYTES && end();
  };
  return { add, end };
}

function isBinary(text: string): boolean {
  if (nonTextIn(text) > MAX_SHARE * text.replace(/\0+/g, "\0").length) return true;
  // A running average catches an archive's header before its text, and tolerates a garbled line further down a log.
  let count = 0;
  return text.split("\n").some((line, index) => {
    if (nonTextIn(line.replace(SEPARATORS, "")) > 0) count += nonTextIn(line);
    return count > MAX_PER_LINE * (index + 1);
  });
}

/** A run of NULs counts once. */
function nonTextIn(text: string): number {
  return text.replace(/\0+/g, "\0").match(NON_TEXT)?.length ?? 0;
}

const SAMPLE_BYTES = 8000;
/** Bytes that are not UTF-8, and control characters other than spaces, backspaces and a colour code's start. */
const NOT_TEXT = /\ufffd|(?![\s\b])\p{Cc}(?!\[)/gu;
const STRAY = { inAll: 2, share: 0.1, inHeader: 8 };
const HEADER_CHARS = 200;

/** Gives a function that takes a file's chunks in turn, and tells whether it is binary by what follows any leading NULs. */
export function createBinaryCheck(): (chunk: Uint8Array) => boolean {
  let sample = Buffer.alloc(0);
  return (chunk) => {
    if (sample.length >= SAMPLE_BYTES) return false;
    const start = sample.length > 0 ? 0 : chunk.findIndex((byte) => byte !== 0);
    if (start < 0) return false;
    sample = Buffer.concat([sample, chunk.subarray(start, start + SAMPLE_BYTES - sample.length)]);
    // A run of NULs, which a crash leaves in a log, counts once.
    return sample.includes(0) && isBinary(sample.toString().replace(/\0+/g, "\0"));
  };
}

/** An archive or a database may be mostly text, but starts with a header that is not. */
function isBinary(text: string): boolean {
  const header = text.slice(0, HEADER_CHARS);
  return strayIn(text) > Math.max(STRAY.inAll, STRAY.share * text.length) || strayIn(header) > STRAY.inHeader;
}

function strayIn(text: string): number {
  return text.match(NOT_TEXT)?.length ?? 0;
}

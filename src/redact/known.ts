import type { Span } from "../core/spans.ts";

/** A shorter credential would be found inside ordinary words. */
export const MIN_KNOWN_CHARS = 8;

/** The ways in which a credential turns up: as it is, line by line, in JSON, in a URL and inside base64. */
export function formsOf(credential: string): string[] {
  const secret = credential.trim();
  if (secret.length < MIN_KNOWN_CHARS) return [];
  const bytes = Buffer.from(secret);
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const inUrl = encodeURIComponent(bytes.toString());
  const inBase64 = [0, 1, 2].flatMap((offset) => base64Forms(bytes, offset));
  return [
    secret,
    ...lines.filter((line) => !line.startsWith("-----")),
    JSON.stringify(secret).slice(1, -1),
    inUrl,
    inUrl.replace(/%../g, (escaped) => escaped.toLowerCase()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    ...inBase64,
    ...inBase64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_")),
  ].filter((form) => form.length >= MIN_KNOWN_CHARS);
}

/** Within a longer value such as `user:secret`, the characters at either edge depend on the neighbours. */
function base64Forms(bytes: Buffer, offset: number): string[] {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  const start = Math.ceil((offset * 4) / 3);
  return [encoded.slice(start), encoded.slice(start, Math.floor(((offset + bytes.length) * 4) / 3))];
}

export function knownSpans(text: string, forms: Set<string>): Span[] {
  const spans: Span[] = [];
  for (const form of forms) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      spans.push({ start, end: start + form.length });
    }
  }
  return spans;
}

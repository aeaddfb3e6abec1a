import type { Span } from "../core/spans.ts";
import { markdownSpans } from "./markdown.ts";
import { nestedSpans } from "./nested.ts";
import { pemSpans } from "./pem.ts";

/** Secrets that a line read alone does not give away. */
export function multilineSpans(text: string): Span[] {
  return [...pemSpans(text), ...nestedSpans(text), ...markdownSpans(text)];
}

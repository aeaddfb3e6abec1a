import type { Redactor } from "../redact/redact.ts";
import { scanHtml } from "./html.ts";
import { type Block, fenceFor, layOut } from "./layout.ts";
import { renderMarkdown } from "./markdown.ts";
import { type Pair, pairsOf } from "./pairs.ts";
import type { Removed } from "./removed.ts";
import { maskPairs, maskSpans } from "./secrets.ts";
import { foldStorms } from "./storm.ts";
import { visiblePieces } from "./visible.ts";

export interface Body {
  /** What a reader sees, with storms folded. */
  text: string;
  /** The same before folding. */
  whole: string;
  pairs: Pair[];
  targets: string[];
}

const MISSING = "(Part of this text is missing: its markup could not be read safely.)";

/** Reads markdown as GitHub and a browser do: to HTML, then to what is on the page. */
export function readBody(markdown: string, removed: Removed, redactor?: Redactor): Body {
  const pieces = scanHtml(renderMarkdown(markdown.replace(/^\uFEFF/, ""), removed), removed);
  const visible = maskSpans(visiblePieces(pieces, removed), markdown, redactor?.spans(markdown) ?? []);
  const page = layOut(visible, removed);
  const { blocks, pairs } = maskPairs(page.blocks, pairsOf(page.blocks));
  const text = [print(foldStorms(blocks, pairs)), removed.incomplete && MISSING].filter(Boolean).join("\n\n");
  return { text, whole: print(blocks), pairs: pairs.flat(), targets: page.targets };
}

function print(blocks: Block[]): string {
  const lines = blocks.map(({ kind, text, prefix, gap }, at) => {
    const fence = kind === "code" ? fenceFor(text, 3) : "";
    return (gap && at > 0 ? "\n" : "") + (fence ? `${fence}\n${text}\n${fence}` : prefix + text);
  });
  return lines.join("\n");
}

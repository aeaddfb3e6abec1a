import { scanHtml } from "./html.ts";
import { type Block, fenceFor, layOut } from "./layout.ts";
import { renderMarkdown } from "./markdown.ts";
import { type Pair, pairsOf } from "./pairs.ts";
import type { Removed } from "./removed.ts";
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

/** Reads markdown as GitHub and a browser do: to HTML, then to what is on the page. */
export function readBody(markdown: string, removed: Removed): Body {
  const pieces = scanHtml(renderMarkdown(markdown.replace(/^\uFEFF/, ""), removed), removed);
  const { blocks, targets } = layOut(visiblePieces(pieces, removed), removed);
  const pairs = pairsOf(blocks);
  return { text: print(foldStorms(blocks, pairs)), whole: print(blocks), pairs: pairs.flat(), targets };
}

function print(blocks: Block[]): string {
  const lines = blocks.map(({ kind, text, prefix, gap }, at) => {
    const fence = kind === "code" ? fenceFor(text, 3) : "";
    return (gap && at > 0 ? "\n" : "") + (fence ? `${fence}\n${text}\n${fence}` : prefix + text);
  });
  return lines.join("\n");
}

import type { Piece, Tag } from "./html.ts";
import type { Removed } from "./removed.ts";

const names = (list: string): Set<string> => new Set(list.split(" "));
const VOID = names("area base br col embed hr img input link meta param source track wbr");
const UNSHOWN = names("template noscript svg math video audio canvas object datalist dialog rp");
const ORDINARY = names(
  "a abbr article aside b bdo big blockquote body caption center cite code colgroup dd del details dfn div dl dt em " +
    "figcaption figure font footer h1 h2 h3 h4 h5 h6 head header html i ins kbd li main mark nav ol p picture pre q " +
    "rt ruby s samp section small span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var",
);
/** Left open in a paragraph, these end with it. A browser lets the others run on. */
const ENDS_WITH_PARAGRAPH = names("svg math video audio canvas datalist rp");
const PARAGRAPHS = names("p li td th h1 h2 h3 h4 h5 h6");
const IN_PARAGRAPH = names("a code br");
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0(?!\.0*[1-9])/i;
/** Layout attributes, whose removal is not reported. No attribute's value becomes text but a link's. */
const LAYOUT = names("href src align valign width height colspan rowspan start open style class border target rel");
/** `<nil>`, `<module>`, `List<String>`, `<pod-name>`: GitHub swallows them, but a log means less without. */
const PLACEHOLDER = /^<[a-z][a-z\d]{0,19}(?:[-_][a-z\d]{1,12})?>$/i;
/** Limits the tags kept as text, so that they cannot spell out a hidden message. */
const MAX_PLACEHOLDERS = 4;

export function isKnownTag(name: string): boolean {
  return ORDINARY.has(name) || UNSHOWN.has(name) || VOID.has(name) || name === "textarea";
}

/** Leaves the text and the tags that a reader of the page sees. */
export function visiblePieces(pieces: Piece[], removed: Removed): Piece[] {
  const visible: Piece[] = [];
  const placeholders = new Set<string>();
  const closed = new Set(pieces.flatMap((piece) => (piece.kind === "close" ? [piece.name] : [])));
  // Counted by name, so that badly nested tags can only make more text hidden.
  const hiding = new Map<string, number>();
  // The last tag that is more than part of a line, and a tag such as the one in "the <svg> tag" that came right after.
  let last: Tag | undefined;
  let mention: { tag: Tag; paragraph: string } | undefined;

  for (const piece of pieces) {
    const before = last;
    if (piece.kind !== "text" && !IN_PARAGRAPH.has(piece.name)) last = piece;
    if (mention && before === mention.tag && piece.kind === "close" && piece.name === mention.paragraph) {
      hiding.delete(mention.tag.name);
    }

    if (piece.kind === "text") {
      if (hiding.size === 0) visible.push({ kind: "text", text: removed.stripInvisible(piece.text) });
    } else if (hiding.has(piece.name)) {
      const depth = (hiding.get(piece.name) ?? 0) + (piece.kind === "open" ? 1 : -1);
      if (depth === 0) hiding.delete(piece.name);
      else hiding.set(piece.name, depth);
    } else if (hides(piece)) {
      if (hiding.size === 0 && piece.attributes.size === 0 && !closed.has(piece.name)) {
        removed.incomplete = true;
        visible.push({ kind: "text", text: `<${piece.name}>` });
        if (before?.kind === "open" && PARAGRAPHS.has(before.name) && ENDS_WITH_PARAGRAPH.has(piece.name)) {
          mention = { tag: piece, paragraph: before.name };
        }
      } else if (hiding.size === 0) removed.add("hidden element");
      if (!VOID.has(piece.name)) hiding.set(piece.name, 1);
    } else if (hiding.size > 0) {
      // Inside a hidden element.
    } else if (ORDINARY.has(piece.name) || VOID.has(piece.name)) {
      reportAttributes(piece, removed);
      visible.push(piece);
    } else if (
      PLACEHOLDER.test(piece.source) &&
      !closed.has(piece.name) &&
      (placeholders.has(piece.source) || placeholders.size < MAX_PLACEHOLDERS)
    ) {
      placeholders.add(piece.source);
      visible.push({ kind: "text", text: piece.source });
    } else {
      removed.add("unknown HTML tag");
    }
  }
  return visible;
}

function hides({ kind, name, attributes }: Tag): boolean {
  if (kind === "close") return false;
  return UNSHOWN.has(name) || attributes.has("hidden") || HIDING_STYLE.test(attributes.get("style") ?? "");
}

function reportAttributes(tag: Tag, removed: Removed): void {
  for (const [key, value] of tag.attributes) {
    if (LAYOUT.has(key) || (key === "alt" && value === "")) continue;
    if (tag.name === "img" && (key === "alt" || key === "title")) removed.add("image description");
    else removed.add(tag.name === "a" && key === "title" ? "link title" : "HTML attribute");
  }
}

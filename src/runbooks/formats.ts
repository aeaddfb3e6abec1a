// Which files are pages, and of what format.

export type Format = "markdown" | "restructuredtext" | "asciidoc";

const SOURCE = "(?:mdx?|markdown|qmd|rmd)(?:\\.erb)?|rst|adoc|asciidoc";
/** Two letters alone would also take the `js` of `node.js.md`. */
const LANGUAGE =
  "(?:ar|cs|da|de|el|en|es|fi|fr|he|hi|hu|id|it|ja|ko|nb|nl|pl|pt|ro|ru|sv|th|tr|uk|vi|zh)(?:[-_][a-z]{2,4})?";
const PAGE = new RegExp(`\\.(?:${SOURCE})$`, "i");
const IMAGE = /\.(?:png|jpe?g|gif|svg|webp|avif|bmp|ico|tiff?|drawio|excalidraw|mp4|mov|webm)$/i;

/** All that a site drops from a file's name: `.md`, `.en.md`, `.html.md.erb`. */
export const EXTENSION = new RegExp(`(?:\\.${LANGUAGE})?(?:\\.html)?\\.(?:${SOURCE}|html?)$`, "i");

export function isPage(path: string): boolean {
  return PAGE.test(path);
}

export function isImage(path: string): boolean {
  return IMAGE.test(path);
}

export function formatOf(path: string): Format {
  if (/\.rst$/i.test(path)) return "restructuredtext";
  return /\.a(?:scii)?doc$/i.test(path) ? "asciidoc" : "markdown";
}

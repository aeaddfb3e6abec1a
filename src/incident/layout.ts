import type { Piece, Tag } from "./html.ts";
import type { Removed } from "./removed.ts";

/** One line of prose, one table row or one whole code block. */
export interface Block {
  kind: "prose" | "heading" | "code" | "row";
  text: string;
  /** The indent with a list, quote or heading mark. */
  prefix: string;
  /** Starts a paragraph or a table. */
  gap: boolean;
  cells: string[];
  /** A row of header cells only. */
  header: boolean;
}

const BREAKS = /^(?:p|div|br|hr|h[1-6]|li|[oud]l|d[td]|blockquote|details|summary|caption|section|article|center)$/;
const HEADINGS = /^(?:h[1-6]|dt|summary)$/;
const TARGET = /^(?:https?:\/\/[^\s<>"]+|[^\s<>":]+|[\w ./-]{1,100}\.mdx?)$/i;
const MAX_INDENT = 6;

/** Arranges visible pieces into lines, rows and code. `targets` are those of the links that have something to click. */
export function layOut(pieces: Piece[], removed: Removed): { blocks: Block[]; targets: string[] } {
  const page = new Layout(removed);
  for (const piece of pieces) {
    if (piece.kind === "text") page.write(piece.text);
    else page.apply(piece);
  }
  page.finish();
  return { blocks: page.blocks, targets: page.targets };
}

/** A run of backticks that `code` cannot close. */
export function fenceFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((size, run) => Math.max(size, run.length + 1), least));
}

class Layout {
  readonly blocks: Block[] = [];
  readonly targets: string[] = [];
  readonly #removed: Removed;
  #parts: string[] = [];
  #link: { from: number; target: string } | null = null;
  #codeFrom: number | null = null;
  #pre: string[] | null = null;
  /** Code blocks, buffered until their line or row ends. */
  #code: string[] = [];
  #cells: string[] = [];
  #cell: "td" | "th" | null = null;
  #header = true;
  /** The next number of each open list, or null for bullets. */
  #lists: (number | null)[] = [];
  #quotes = 0;
  #mark = "";
  #heading = false;
  #gap = false;

  constructor(removed: Removed) {
    this.#removed = removed;
  }

  write(text: string): void {
    (this.#pre ?? this.#parts).push(text);
  }

  apply(tag: Tag): void {
    const { name } = tag;
    const open = tag.kind === "open";
    if (name === "pre") {
      this.#endPre();
      if (!this.#cell) this.#endText();
      if (open) this.#pre = [];
    } else if (this.#pre) {
      if (name === "br") this.write("\n");
    } else if (name === "code") {
      this.#endCode();
      if (open) this.#codeFrom = this.#parts.length;
    } else if (name === "a") {
      this.#endLink();
      const target = tag.attributes.get("href");
      if (open && target) this.#link = { from: this.#parts.length, target };
    } else if (name === "img") {
      this.write("(image)");
    } else if (name === "td" || name === "th") {
      this.#endText();
      if (open) this.#cell = name;
    } else if (name === "tr" || name === "table") {
      this.finish();
      this.#gap ||= name === "table";
    } else if (BREAKS.test(name)) {
      if (this.#cell) this.write("\n");
      else this.#startLine(tag, open);
    }
  }

  finish(): void {
    this.#endPre();
    this.#endText();
    if (this.#cells.some((cell) => cell !== "")) {
      const shown = this.#cells.map((cell) => cell.replaceAll("\n", "; ").replaceAll("|", "\\|"));
      this.#add({ kind: "row", text: `| ${shown.join(" | ")} |`, cells: this.#cells, header: this.#header });
    }
    this.#cells = [];
    this.#header = true;
    this.#addCode();
  }

  #startLine({ name, attributes }: Tag, open: boolean): void {
    this.#endText();
    if (name === "br") return;
    this.#heading = open && HEADINGS.test(name);
    if (name === "blockquote") this.#quotes = Math.max(0, this.#quotes + (open ? 1 : -1));
    this.#gap ||= this.#lists.length === 0;
    if (name === "ul" || name === "ol") {
      if (!open) this.#lists.pop();
      else this.#lists.push(name === "ul" ? null : Number(/^\d{1,9}$/.exec(attributes.get("start") ?? "") ?? 1));
    } else if (name === "li") {
      const number = this.#lists.at(-1) ?? null;
      this.#mark = !open ? "" : number === null ? "- " : `${number}. `;
      if (open && number !== null) this.#lists[this.#lists.length - 1] = number + 1;
    } else if (/^h\d$/.test(name)) {
      this.#mark = open ? `${"#".repeat(Number(name[1]))} ` : "";
    }
  }

  #endText(): void {
    this.#endCode();
    this.#endLink();
    const text = this.#parts.splice(0).join("");
    const lines = text.split("\n").flatMap((line) => line.trim() || []);
    if (this.#cell) {
      this.#cells.push(lines.join("\n"));
      this.#header &&= this.#cell === "th";
      this.#cell = null;
    } else {
      for (const line of lines) this.#add({ kind: this.#heading ? "heading" : "prose", text: line });
      if (this.#cells.length === 0) this.#addCode();
    }
  }

  #endPre(): void {
    if (this.#pre) this.#code.push(this.#pre.join(""));
    this.#pre = null;
  }

  #addCode(): void {
    for (const code of this.#code.splice(0)) {
      if (code.trim() !== "") this.#add({ kind: "code", text: code.replace(/\n$/, ""), prefix: "" });
    }
  }

  #endCode(): void {
    if (this.#codeFrom === null) return;
    const code = this.#parts.splice(this.#codeFrom).join("");
    const fence = fenceFor(code, 1);
    const pad = fence.length > 1 ? " " : "";
    if (code.includes("\n")) this.#code.push(code);
    else if (code !== "") this.write(fence + pad + code + pad + fence);
    this.#codeFrom = null;
  }

  #endLink(): void {
    if (this.#link === null) return;
    this.#endCode();
    const text = this.#parts.splice(this.#link.from).join("");
    const target = this.#removed.stripInvisible(this.#link.target).trim();
    const shown = text.trim() !== "" && TARGET.test(target);
    if (shown) this.targets.push(target);
    else if (!target.endsWith(text) || text === "") this.#removed.add("hidden link target");
    this.write(shown && text !== target ? `[${text.trim().replaceAll("\n", " ")}](${target})` : text);
    this.#link = null;
  }

  #add(block: Pick<Block, "kind" | "text"> & Partial<Block>): void {
    const indent = Math.min(MAX_INDENT, Math.max(0, this.#lists.length - (this.#mark ? 1 : 0)));
    const prefix = "> ".repeat(Math.min(MAX_INDENT, this.#quotes)) + "  ".repeat(indent) + this.#mark;
    this.blocks.push({ prefix, gap: this.#gap, cells: [], header: false, ...block });
    this.#mark = "";
    this.#gap = false;
  }
}

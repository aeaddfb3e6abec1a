import { stripInvisible } from "../core/invisible.ts";

export type Hidden =
  | "HTML comment"
  | "hidden element"
  | "hidden HTML instruction"
  | "HTML attribute"
  | "unknown HTML tag"
  | "unfinished HTML tag"
  | "link definition"
  | "link title"
  | "hidden link target"
  | "image description"
  | "footnote"
  | "code fence caption"
  | "diagram or formula source"
  | "surplus table cell"
  | "invisible character";

/** Counts removals by kind and stores no content, so that hidden text cannot leak into the report. */
export class Removed {
  readonly #counts = new Map<Hidden, number>();
  /** Text that may well be visible was left out, because its markup is ambiguous. */
  incomplete = false;

  add(kind: Hidden, count = 1): void {
    if (count > 0) this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + count);
  }

  stripInvisible(text: string): string {
    const visible = stripInvisible(text);
    if (visible !== text) this.add("invisible character", [...text].length - [...visible].length);
    return visible;
  }

  phrases(): string[] {
    return [...this.#counts].map(([kind, count]) => `${count} ${kind}${count === 1 ? "" : "s"}`);
  }
}

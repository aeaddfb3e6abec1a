// The section titles of the formats that are not markdown.

/** A heading as it is written. `text` may hold markdown's inline marks. */
export interface Title {
  text: string;
  level: number;
  /** 0-based. */
  at: number;
  id?: string | undefined;
}

const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}\s*$/;

/** A title's level is the order in which its style of underline first appears. */
export function restructuredTextTitles(lines: string[]): Title[] {
  const styles: string[] = [];
  const titles: Title[] = [];
  lines.forEach((line, at) => {
    const mark = ADORNMENT.exec(lines[at + 1] ?? "")?.[1];
    if (!mark || line.trim() === "" || ADORNMENT.test(line)) return;
    const isOverlined = lines[at - 1]?.trim() === lines[at + 1]?.trim() && titles.at(-1)?.at !== at - 2;
    if (!isOverlined && /^\s/.test(line)) return;
    const style = isOverlined ? mark + mark : mark;
    if (!styles.includes(style)) styles.push(style);
    const above = lines.slice(Math.max(0, at - 3), at).join("\n");
    const id = /^\.\. _([\w.-]+):\s*$/m.exec(above)?.[1];
    titles.push({ text: line.trim().replace(/:[\w-]{1,20}:(?=`)/g, ""), level: styles.indexOf(style) + 1, at, id });
  });
  return titles;
}

export function asciiDocTitles(lines: string[]): Title[] {
  const titles: Title[] = [];
  let openBlock: string | undefined;
  lines.forEach((line, at) => {
    const fence = /^(?:([-./+])\1{3,}(?=\s*$)|```)/.exec(line)?.[0];
    if (fence && (!openBlock || fence === openBlock)) openBlock = openBlock ? undefined : fence;
    const [, marks, text = ""] = (!openBlock && /^(={1,6}|#{1,6}) (.{1,300})/.exec(line)) || [];
    if (!marks) return;
    const id = /^\[[[#]([\w.-]+)/.exec(lines[at - 1] ?? "")?.[1];
    titles.push({ text: text.replace(/\b(?:icon|image):\S*\[[^\]]*\]/g, "").trim(), level: marks.length, at, id });
  });
  return titles;
}

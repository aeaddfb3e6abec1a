import type { Block } from "./layout.ts";
import type { Pair } from "./pairs.ts";

/** The fewest lines of one shape that count as an alert storm. */
const STORM = 20;
const EXAMPLES = 3;
/** Up to this many values of a key are listed, so that the one critical alert among warnings is not lost. */
const NAMED_VALUES = 8;
/** A value is rare if at most one line in this many has it, where most lines share theirs with many. */
const RARE = 10;
const MAX_RARE_LINES = 10;
const MAX_ENTRY_WORDS = 24;

/**
 * Keeps the first few of each kind of line that repeats, and sums up the rest. It goes by lines, not by alerts, so the
 * layout does not matter, and prose stays wherever it stands. Code is never folded.
 */
export function foldStorms(blocks: Block[], pairs: Pair[][]): Block[] {
  const folded = blocks.map((block) => [block]);
  for (const groups of findStorms(blocks, pairs)) {
    const lines = groups.flat().sort((a, b) => a - b);
    const stated = lines.flatMap((at) => pairs[at] ?? []);
    // A pasted stack trace or key repeats too, but has no labels and is no list.
    if (stated.length === 0 && !lines.some((at) => isEntry(blocks[at]))) continue;
    const dropped = groups
      .flatMap((group) => {
        const rare = rareLines(group, blocks);
        return group.slice(EXAMPLES).filter((at) => !rare.has(at));
      })
      .sort((a, b) => a - b);
    for (const at of dropped) folded[at] = [];
    const text = summary(stated, groups[0]?.length ?? 0);
    folded[dropped[0] ?? 0] = [{ kind: "prose", text, prefix: "", gap: true, cells: [], header: false }];
  }
  return folded.flat();
}

/** Each storm is some groups of like lines, by position. Groups that interleave belong to the same alerts. */
function findStorms(blocks: Block[], pairs: Pair[][]): number[][][] {
  const values = new Set(pairs.flat().map(([, value]) => value));
  const shapes = blocks.map((block, at) =>
    block.kind === "code" || /^[\w+/=]{60,}$/.test(block.text)
      ? null
      : `${pairs[at]?.map(([key]) => key)} ${mask(block.text, values)}`,
  );
  const alike = new Map<string, number[]>();
  for (const [at, shape] of withoutNames(shapes, blocks).entries()) {
    if (shape === null) continue;
    const group = alike.get(shape) ?? [];
    group.push(at);
    alike.set(shape, group);
  }

  const storms: number[][][] = [];
  let reach = -1;
  for (const group of alike.values()) {
    if (group.length < STORM) continue;
    if ((group[0] ?? 0) > reach) storms.push([]);
    storms.at(-1)?.push(group);
    reach = Math.max(reach, group.at(-1) ?? 0);
  }
  return storms;
}

/** Masks names that have no digits, recognised where many entries differ in that one word only. */
function withoutNames(shapes: (string | null)[], blocks: Block[]): (string | null)[] {
  const blanked = shapes.map((shape, at) => {
    const words = shape !== null && isEntry(blocks[at]) ? shape.split(" ") : [];
    if (words.length < 4 || words.length > MAX_ENTRY_WORDS) return [];
    // The first word holds the line's keys, so it is never masked.
    return words.map((_, blank) => words.with(blank, "#").join(" ")).slice(1);
  });
  const variants = new Map<string, Set<string | null | undefined>>();
  for (const [at, forms] of blanked.entries()) {
    for (const form of forms) variants.set(form, (variants.get(form) ?? new Set()).add(shapes[at]));
  }
  return shapes.map((shape, at) => blanked[at]?.find((form) => (variants.get(form)?.size ?? 0) >= STORM) ?? shape);
}

/** The lines with a rare word, rarest first. Words count by column, and also without digits: `db-1` among `cache-N`. */
function rareLines(group: number[], blocks: Block[]): Set<number> {
  const columns = new Map<string, Map<string, number[]>>();
  for (const at of group) {
    for (const [column, word] of (blocks[at]?.text ?? "").split(/[\s,;]+/).entries()) {
      for (const [view, value] of [word, word.replace(/\d+/g, "0")].entries()) {
        const values = columns.get(`${column} ${view}`) ?? new Map<string, number[]>();
        const lines = values.get(value) ?? [];
        lines.push(at);
        columns.set(`${column} ${view}`, values.set(value, lines));
      }
    }
  }
  const rare = [...columns.values()].flatMap((values) => {
    const few = [...values.values()].filter((lines) => lines.length * RARE <= group.length);
    return few.flat().length * 4 <= group.length ? few : [];
  });
  return new Set([...new Set(rare.sort((a, b) => a.length - b.length).flat())].slice(0, MAX_RARE_LINES));
}

/** A line without its numbers, identifiers and label values. */
function mask(text: string, values: Set<string>): string {
  return text.replace(/[^\s"'`*(){}[\],;]+/g, (word) =>
    /\d|\w[-_./=:]+\w/.test(word) || values.has(word.replace(/[.:]$/, "")) ? "#" : word,
  );
}

function isEntry(block: Block | undefined): boolean {
  return block?.kind === "row" || /[-.#] $/.test(block?.prefix ?? "") || /firing|alert/i.test(block?.text ?? "");
}

function summary(pairs: Pair[], lineCount: number): string {
  const tally = new Map<string, string[]>();
  for (const [key, value] of pairs) {
    if (!tally.has(key)) tally.set(key, []);
    tally.get(key)?.push(value);
  }
  // Each value stays beside its key, where a redactor looks for it.
  const lines = [...tally].flatMap(([key, all]) => {
    const values = [...new Set(all)];
    if (values.length > NAMED_VALUES) return `- ${key}: ${all.at(-1)} (the last of ${values.length} different values)`;
    return values.map((value) => `- ${key}: ${value} (×${all.filter((other) => other === value).length})`);
  });
  // Most keys occur once per alert, so the median key count estimates the number of alerts.
  const counts = [...tally.values()].map((all) => all.length).sort((a, b) => a - b);
  const count = counts[Math.floor(counts.length / 2)] ?? lineCount;
  return [`(${count} similar entries in all; only examples are shown)`, ...lines].join("\n");
}

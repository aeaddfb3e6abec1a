import type { Block } from "./layout.ts";
import type { Pair } from "./pairs.ts";

/** Lines of one shape that make a storm. */
const STORM = 20;
const EXAMPLES = 3;
/** Up to so many values of a key are each named, so that the one critical alert among warnings is not lost. */
const NAMED_VALUES = 8;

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
    const dropped = groups.flatMap((group) => group.slice(EXAMPLES)).sort((a, b) => a - b);
    for (const at of dropped) folded[at] = [];
    const text = summary(stated, groups[0]?.length ?? 0);
    folded[dropped[0] ?? 0] = [{ kind: "prose", text, prefix: "", gap: true, cells: [], header: false }];
  }
  return folded.flat();
}

/** Each storm is some groups of like lines, by position. Groups that interleave belong to the same alerts. */
function findStorms(blocks: Block[], pairs: Pair[][]): number[][][] {
  const values = new Set(pairs.flat().map(([, value]) => value));
  const alike = new Map<string, number[]>();
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "code" || /^[\w+/=]{60,}$/.test(block.text)) continue;
    const shape = `${pairs[at]?.map(([key]) => key)} ${mask(block.text, values)}`;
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

/** A line without its numbers, identifiers and label values. Sentences that differ in any other word stay apart. */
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
  // Most keys come once an alert.
  const counts = [...tally.values()].map((all) => all.length).sort((a, b) => a - b);
  const count = counts[Math.floor(counts.length / 2)] ?? lineCount;
  return [`(${count} similar entries in all; only examples are shown)`, ...lines].join("\n");
}

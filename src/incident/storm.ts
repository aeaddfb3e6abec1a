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
  const alike = new Map<string, number[]>();
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "code") continue;
    const shape = shapeOf(block, pairs[at] ?? []);
    const group = alike.get(shape) ?? [];
    group.push(at);
    alike.set(shape, group);
  }

  // Groups that interleave are the lines of the same alerts.
  const storms: number[][][] = [];
  let reach = -1;
  for (const group of alike.values()) {
    if (group.length < STORM) continue;
    if ((group[0] ?? 0) > reach) storms.push([]);
    storms.at(-1)?.push(group);
    reach = Math.max(reach, group.at(-1) ?? 0);
  }

  const folded = blocks.map((block) => [block]);
  for (const groups of storms) {
    const dropped = groups.flatMap((group) => group.slice(EXAMPLES)).sort((a, b) => a - b);
    for (const at of dropped) folded[at] = [];
    const count = groups[0]?.length ?? 0;
    const lines = summary(
      count,
      groups.flat().flatMap((at) => pairs[at] ?? []),
    );
    folded[dropped[0] ?? 0] = lines.map((text, at) => ({
      kind: "prose",
      text,
      prefix: "",
      gap: at === 0,
      cells: [],
      header: false,
    }));
  }
  return folded.flat();
}

/** A line without its names and numbers. Sentences that differ in a word have different shapes. */
function shapeOf({ kind, text, cells }: Block, pairs: Pair[]): string {
  const keys = pairs.map(([key]) => key).join();
  const mask = (part: string): string =>
    part.replace(/\S+/g, (word) => (/\d|\w[-_./=:]+["\w]/.test(word) ? "#" : word));
  if (kind === "row" && keys) return `${keys} ${cells.map((cell) => (/\s/.test(cell) ? mask(cell) : "#")).join("|")}`;
  const value = pairs.length === 1 ? (pairs[0]?.[1] ?? "") : "";
  return `${keys} ${mask(/^\S{1,200}$/.test(value) ? text.split(value).join("0") : text)}`;
}

function summary(count: number, pairs: Pair[]): string[] {
  const tally = new Map<string, Map<string, number>>();
  for (const [key, value] of pairs) {
    const values = tally.get(key) ?? new Map<string, number>();
    tally.set(key, values.set(value, (values.get(value) ?? 0) + 1));
  }
  const lines = [...tally].map(([key, values]) => {
    const all = [...values];
    if (all.length <= NAMED_VALUES)
      return `- ${key}: ${all.map(([value, times]) => `${value} (×${times})`).join(", ")}`;
    return `- ${key}: ${all.length} different values, the last ${all.at(-1)?.[0]}`;
  });
  return [
    `(${count} similar entries, of which the first ${EXAMPLES} are shown${lines.length ? ". In all:" : ""})`,
    ...lines,
  ];
}

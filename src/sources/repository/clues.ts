// The words and names of an incident that may recur in a path or a line.
import { stemmer } from "stemmer";
import { splitWords, termsOf } from "../../runbooks/words.ts";

export interface Clue {
  /** In lower case. It is matched anywhere, so a word's stem also finds `retries` and `maxRetries`. */
  term: string;
  weight: number;
}

/** Each one costs a pass over every file. */
const MAX_CLUES = 80;
const WEIGHTS = { title: 1.5, name: 1.5, eastAsian: 0.5 };
const NAME = /[\p{L}\d](?:[\p{L}\d_.-]{0,100}[\p{L}\d])?/gu;
/** What Kubernetes adds to a workload's name to make a pod's: hashes without vowels, or an ordinal. */
const POD_SUFFIX = /(?:-[\db-df-hj-np-tv-z]{5,10}|-[\da-f]{4,10}(?=-)|-\d+)+$/;
/** Chinese, Japanese and Korean, which run on into a name without a space. */
const EAST_ASIAN = /[\u3040-\ud7ff]+/g;
const TIME = /\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?/g;

/** The heaviest first, and otherwise in the order of the text. */
export function cluesIn({ title, body }: { title: string; body: string }): Clue[] {
  const weights = new Map<string, number>();
  const add = (term: string, weight: number): void => {
    weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  };
  for (const [text, weight] of [
    [title, WEIGHTS.title],
    [body, 1],
  ] as const) {
    for (const [token] of text.replace(TIME, " ").replace(EAST_ASIAN, " ").matchAll(NAME)) {
      const name = token.replace(POD_SUFFIX, "");
      const words = splitWords(name);
      if (words.length > 1 && name.length >= 3 && /\p{L}{2}/u.test(name))
        add(name.toLowerCase(), weight * WEIGHTS.name);
      for (const word of words) if (word.length >= 3 && termsOf(word).length > 0) add(rootOf(word), weight);
    }
    for (const term of (text.match(EAST_ASIAN) ?? []).flatMap(termsOf)) add(term, weight * WEIGHTS.eastAsian);
  }
  const clues = Array.from(weights, ([term, weight]) => ({ term, weight }));
  return clues.sort((a, b) => b.weight - a.weight).slice(0, MAX_CLUES);
}

/** As much of the stem as the word itself starts with: the stem of "memory" is "memori". */
function rootOf(word: string): string {
  const stem = stemmer(word);
  const root = word.startsWith(stem) ? stem : stem.slice(0, -1);
  return root.length >= 4 ? root : word.replace(/(?<=.{3})s$/, "");
}

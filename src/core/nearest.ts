import { closest, distance } from "fastest-levenshtein";

/** The known name that `typed` was probably meant to be. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const word = typed.toLowerCase().slice(0, 100);
  const best = closest(word, known);
  if (distance(word, best) <= Math.max(2, best.length / 3)) return best;
  return known.find((name) => word.length > 2 && (name.includes(word) || word.includes(name)));
}

export function didYouMean(typed: string, known: readonly string[]): string {
  const guess = nearest(typed, known);
  return guess ? `Did you mean "${guess}"?` : `Use one of: ${known.join(", ")}.`;
}

import { stemmer } from "stemmer";
import type { Ranked } from "./rank.ts";
import { splitWords, tokensOf } from "./words.ts";

const MAX_WORDS = 5;

/** Why a runbook matched by words. It names the page's own words, so that a reader can find them there. */
export function explain({ runbook, shared }: Ranked): string {
  const { names, tags, context, lines } = runbook;
  const tokens = [...new Set(tokensOf([...lines, ...names, ...tags, ...context].join("\n")))];
  const lower = tokens.map((token) => token.toLowerCase());
  const onPage = ({ stem, word }: Ranked["shared"][number]): string[] => {
    // Stemming may change a word's last two letters, and no earlier one.
    const start = stem.slice(0, Math.max(2, stem.length - 2));
    const holders = tokens.filter((_, at) => lower[at]?.includes(start));
    const forms = holders
      .flatMap((token) => [token, ...splitWords(token)])
      .filter((form) => stemmer(form.replaceAll("_", "")) === stem);
    const own = [word, ...splitWords(word)].find((one) =>
      forms.some((form) => form.toLowerCase() === one.toLowerCase()),
    );
    const form = own ?? forms[0] ?? (holders.some((token) => token.includes(stem)) ? stem : undefined);
    return form ? [form.slice(0, 60)] : [];
  };
  const exact = shared.filter((entry) => entry.exact);
  const single = exact.filter((entry) => !entry.compound);
  const chosen = [single, exact, shared].find((some) => some.length > 0) ?? [];
  const found = chosen.slice(0, MAX_WORDS * 2).flatMap(onPage);
  const words = [...new Set(found)].slice(0, MAX_WORDS);
  if (words.length === 0) return "its name is like the incident's words";
  const noun = words.length > 1 ? "words" : "word";
  return `${exact.length > 0 ? "it shares the" : "it has the related"} ${noun} ${words.join(", ")}`;
}

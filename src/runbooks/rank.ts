import type { Runbook } from "./runbook.ts";
import type { Query } from "./search.ts";
import { TOKEN, termsOf } from "./words.ts";

export interface Ranked {
  runbook: Runbook;
  score: number;
  fit: number;
  shared: string[];
}

export function ranker(runbooks: Runbook[], bodies: boolean): (query: Query) => Ranked[] {
  const terms = (text: string): Set<string> => new Set([...new Set(text.match(TOKEN))].flatMap(termsOf));
  const all = runbooks.map((runbook) => ({
    runbook,
    name: terms(runbook.names.join(" ")),
    body: terms(bodies ? runbook.lines.join("\n") : ""),
  }));
  return (query) => {
    const wanted = [...terms(`${query.title} ${query.body}`)];
    return all
      .map(({ runbook, name, body }) => {
        const shared = wanted.filter((term) => name.has(term) || body.has(term));
        const score = shared.length + 2 * shared.filter((term) => name.has(term)).length;
        return { runbook, score, fit: score / (3 * wanted.length), shared };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  };
}

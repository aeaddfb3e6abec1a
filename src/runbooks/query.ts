import { withoutLinks } from "../incident/links.ts";
import { readIncident } from "../incident/read.ts";
import { compoundsOf, splitWords, termsOf, tokensOf } from "./words.ts";

/** An incident as `readIncident` gives it. The search extracts no links of its own. */
export interface Query {
  title: string;
  body: string;
  alert?: string | null;
  /** URLs or paths that the incident links to, the declared runbook link first. */
  links?: string[];
}

/** A stem of the query, with the word that it came from. */
export interface QueryTerm {
  stem: string;
  weight: number;
  word: string;
  /** Made by joining two adjacent words. A runbook that lacks it is not penalised. */
  compound: boolean;
}

const TITLE_WEIGHT = 1.4;
const REPEAT_WEIGHT = 0.4;
const COMPOUND_WEIGHT = 0.7;

/** `NAME  READY  STATUS`: a command's column names are the same whatever is wrong. */
const COLUMN_NAMES = /^(?:[A-Z][A-Z()%-]+ +){2,}[A-Z()%-]+ *$/gm;
/** Label keys that most alerts have, which say nothing about the fault. */
const LABEL_KEY =
  /\b(?:namespace|pod|container|instance|job|cluster|service|endpoint|prometheus|env|environment|region|team|source|status|starts_?at|runbook_url) ?[:=]/gi;

/** The query that a run makes of an issue. */
export function toQuery(title: string, body: string): Query {
  const incident = readIncident({ title, body }, null);
  return { title: incident.title, body: incident.text, alert: incident.alert, links: incident.links };
}

/** The incident's weighted stems, and the same stems in order, for finding phrases. */
export function readQuery({ title, body, alert }: Query): { queryTerms: Map<string, QueryTerm>; sequence: string[] } {
  const queryTerms = new Map<string, QueryTerm>();
  const sequence: string[] = [];
  const repeats = new Map<string, number>();
  const parts = [
    { text: alert && !title.includes(alert) ? `${alert} ${title}` : title, weight: TITLE_WEIGHT },
    { text: body.replace(COLUMN_NAMES, ""), weight: 1 },
  ].map(({ text, weight }) => ({ tokens: tokensOf(withoutLinks(text.replace(LABEL_KEY, " "))), weight }));
  for (const { tokens, weight } of parts) {
    for (const token of tokens) {
      for (const stem of termsOf(token)) {
        sequence.push(stem);
        repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
        if (!queryTerms.has(stem)) queryTerms.set(stem, { stem, weight, word: token, compound: false });
      }
    }
  }
  for (const [stem, entry] of queryTerms) entry.weight += REPEAT_WEIGHT * Math.log(Math.min(repeats.get(stem) ?? 1, 5));
  for (const { tokens } of parts) {
    const words = splitWords(tokens.join(" "));
    compoundsOf(words).forEach((stem, at) => {
      if (queryTerms.has(stem) || stem === "") return;
      queryTerms.set(stem, { stem, weight: COMPOUND_WEIGHT, word: `${words[at]} ${words[at + 1]}`, compound: true });
    });
  }
  return { queryTerms, sequence };
}

import type { Runbook } from "./runbook.ts";
import { compoundsOf, splitWords, termsOf, tokensOf } from "./words.ts";

/** An inverted index. Terms and runbooks are numbers in typed arrays, which keeps a cold start short. */
export interface Postings {
  /** Each stem's term id. */
  terms: Map<string, number>;
  /** A term's entries in the two arrays below run from its start to the next term's. */
  starts: Int32Array;
  runbooks: Int32Array;
  /** How often the runbook has the term, weighted by field and scaled by length as in BM25F. */
  counts: Float32Array;
  /** Each runbook's text, for finding phrases. */
  bodies: Int32Array[];
}

type Field = [terms: Int32Array, weight: number];

const NAME_WEIGHT = 12;
const CONTEXT_WEIGHT = 3;
const HEADING_WEIGHT = 1.5;
const BODY_LENGTH_EFFECT = 0.9;
const HEADING_LENGTH_EFFECT = 0.5;

/** Without bodies, only names, tags and context are read. */
export function buildPostings(runbooks: Runbook[], withBodies: boolean): Postings {
  const terms = new Map<string, number>();
  const termId = (stem: string): number => terms.get(stem) ?? terms.set(stem, terms.size).size - 1;
  const read = termReader(termId);
  const bodies = runbooks.map(({ lines }) => read(withBodies ? lines : []));
  const headings = runbooks.map((runbook) => read(withBodies ? runbook.headings.map(({ text }) => text) : []));
  const bodyField = scaled(bodies, 1, BODY_LENGTH_EFFECT);
  const headingField = scaled(headings, HEADING_WEIGHT, HEADING_LENGTH_EFFECT);
  const fields = runbooks.map(({ names, tags, context }, at): Field[] => {
    const compounds = withBodies ? names.flatMap((name) => compoundsOf(splitWords(name))).map(termId) : [];
    return [
      [Int32Array.from(new Set([...read(names), ...compounds])), NAME_WEIGHT],
      [Int32Array.from(new Set(read([...tags, ...context]))), CONTEXT_WEIGHT],
      headingField(at),
      bodyField(at),
    ];
  });
  return { terms, bodies, ...invert(fields, terms.size) };
}

/** Turns text into term ids. Caches by token, since splitting and stemming are slow and most tokens repeat. */
function termReader(termId: (stem: string) => number): (texts: string[]) => Int32Array {
  const known = new Map<string, number[]>();
  const isNew = (token: string): boolean => !known.has(token);
  const partsOf = (token: string): number[] => known.get(token) ?? [];
  return (texts) => {
    const tokens = tokensOf(texts.join("\n"));
    for (const token of new Set(tokens.filter(isNew))) known.set(token, termsOf(token).map(termId));
    return new Int32Array(tokens.flatMap(partsOf));
  };
}

function scaled(texts: Int32Array[], weight: number, effect: number): (at: number) => Field {
  const mean = texts.reduce((sum, text) => sum + text.length, 0) / texts.length || 1;
  return (at) => {
    const text = texts[at] ?? new Int32Array();
    return [text, weight / (1 - effect + (effect * text.length) / mean)];
  };
}

/** A counting sort: one pass sizes each term's entries, and a second fills them. */
function invert(fields: Field[][], termCount: number): Pick<Postings, "starts" | "runbooks" | "counts"> {
  const starts = new Int32Array(termCount + 1);
  const lastSeenIn = new Int32Array(termCount).fill(-1);
  fields.forEach((own, runbook) => {
    for (const [text] of own) {
      for (let at = 0; at < text.length; at++) {
        const term = text[at] ?? 0;
        if (lastSeenIn[term] !== runbook) starts[term + 1] = (starts[term + 1] ?? 0) + 1;
        lastSeenIn[term] = runbook;
      }
    }
  });
  for (let term = 1; term <= termCount; term++) starts[term] = (starts[term] ?? 0) + (starts[term - 1] ?? 0);
  const runbooks = new Int32Array(starts[termCount] ?? 0).fill(-1);
  const counts = new Float32Array(runbooks.length);
  const filling = starts.slice();
  fields.forEach((own, runbook) => {
    for (const [text, weight] of own) {
      for (let at = 0; at < text.length; at++) {
        const term = text[at] ?? 0;
        let entry = filling[term] ?? 0;
        if (runbooks[entry] !== runbook && runbooks[entry] !== -1) filling[term] = ++entry;
        runbooks[entry] = runbook;
        counts[entry] = (counts[entry] ?? 0) + weight;
      }
    }
  });
  return { starts, runbooks, counts };
}

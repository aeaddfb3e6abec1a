// Lines are grouped by template, then by value where a place in the template holds only a few: a status, an error code,
// a version or a host, as against an id or a duration.
import { detached, excerptAt, type LogExcerpt, type Shape } from "./excerpt.ts";
import { SEVERITIES, type Severity, severityOf } from "./severity.ts";
import { createTemplates, type LineTemplate, SURPRISING, surpriseOf } from "./templates.ts";
import type { Window } from "./window.ts";
import { createSplitter } from "./words.ts";

const TIME =
  /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?|(?:[A-Z][a-z]{2} [ \d]\d |\d\d\/[A-Z][a-z]{2}\/\d{4}:)?\d\d:\d\d:\d\d/;
/** A position in a template stops being tracked past this many distinct values. */
const MAX_VALUES = 24;
/** Bounds memory: past this many tracked values only rare ones are added, and past twice as many none. */
const MAX_FOLLOWED = 3000;
/** With at most this many distinct values, each gets a group even if none is rare. */
const FEW_VALUES = 4;
const RARE = 4;
const MIN_LINES_PER_VALUE = 3;

/** Lines of one kind, shown by the first of them. */
export interface Group {
  severity: Severity;
  count: number;
  surprise: number;
  excerpt: LogExcerpt;
}

export interface Grouper {
  add(window: Window, indexes: number[]): void;
  groups(): Group[];
}

interface Tally {
  first: LogExcerpt;
  count: number;
  lastNumber: number;
  lastTime?: string;
}

interface LineKind {
  severity: Severity;
  all: Tally;
  /** For each place in the template, the lines by their value there. Null once it is no longer tracked. */
  places: (Map<number, Tally> | null)[];
}

export function createGrouper(shape: Shape): Grouper {
  // One template tree per severity, so that a flood of one cannot use up the others' template limit.
  const templatesOf = new Map(SEVERITIES.map((severity) => [severity, createTemplates()]));
  const kinds = new Map<LineTemplate, LineKind>();
  const split = createSplitter();
  let followed = 0;

  function add(window: Window, indexes: number[]): void {
    const seen: Tally[] = [];
    const count = (tally: Tally, index: number): void => {
      if (tally.lastNumber < window.firstNumber + window.from) seen.push(tally);
      tally.lastNumber = window.firstNumber + index;
      tally.count++;
    };
    for (const index of indexes) {
      const line = window.lines[index] ?? "";
      const severity = severityOf(line);
      const { words, values } = split(line);
      const template = templatesOf.get(severity)?.(words);
      if (!template) continue;
      let kind = kinds.get(template);
      let excerpt: LogExcerpt | undefined;
      if (!kind) {
        excerpt = excerptAt(window, index, shape);
        kind = { severity, all: tallyFrom(excerpt), places: [] };
        kinds.set(template, kind);
      }
      count(kind.all, index);
      for (let at = 0; at < values.length; at++) {
        if (at === kind.places.length) kind.places.push(new Map());
        const place = kind.places[at];
        if (!place) continue;
        const value = values.hashes[at] ?? 0;
        let tally = place.get(value);
        if (!tally) {
          const room = kind.all.count > SURPRISING * place.size ? 2 * MAX_FOLLOWED : MAX_FOLLOWED;
          if (place.size >= MAX_VALUES || followed >= room) {
            followed -= place.size;
            kind.places[at] = null;
            continue;
          }
          followed++;
          excerpt ??= excerptAt(window, index, shape);
          tally = tallyFrom(excerpt);
          place.set(value, tally);
        }
        count(tally, index);
      }
    }
    for (const tally of seen) tally.lastTime = timeOf(window.lines[tally.lastNumber - window.firstNumber] ?? "");
  }

  return { add, groups: () => [...kinds].flatMap(([template, kind]) => groupsOf(kind, surpriseOf(template))) };
}

function tallyFrom(first: LogExcerpt): Tally {
  return { first, count: 0, lastNumber: 0 };
}

function groupsOf({ severity, all, places }: LineKind, ofTemplate: number): Group[] {
  const byValue = places.flatMap((place) => {
    if (!place || all.count < MIN_LINES_PER_VALUE * place.size) return [];
    const rated = [...place.values()].map((tally) => ({ tally, surprise: all.count / (tally.count * place.size) }));
    return place.size <= FEW_VALUES || rated.some(({ surprise }) => surprise >= RARE) ? rated : [];
  });
  // A line that is the first of several groups stands for the smallest, which comes last.
  const rated = [{ tally: all, surprise: ofTemplate }, ...byValue].sort((a, b) => b.tally.count - a.tally.count);
  return [...new Map(rated.map((one) => [one.tally.first, one])).values()].map(({ tally, surprise }) => ({
    severity,
    count: tally.count,
    surprise: tally.first === all.first ? Math.max(surprise, ofTemplate) : surprise,
    excerpt: { ...tally.first, note: tally.count > 1 ? noteOf(tally) : undefined },
  }));
}

function timeOf(line: string): string | undefined {
  const time = TIME.exec(line.slice(0, 200))?.[0];
  return time && detached(time);
}

function noteOf({ first: { main }, count, lastNumber, lastTime }: Tally): string {
  const firstTime = timeOf(main.text);
  const times = firstTime && lastTime ? `, ${firstTime} to ${lastTime}` : "";
  return `[${count} lines like line ${main.number}, the last at line ${lastNumber}${times}]`;
}

import { detached, type Excerpt, excerptAt, type Shape } from "./compact-excerpt.ts";
import { SEVERITIES, type Severity, severityOf } from "./compact-severity.ts";
import { createTemplates, surpriseOf, type Template } from "./compact-templates.ts";
import type { Window } from "./compact-window.ts";

const TIME =
  /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?|(?:[A-Z][a-z]{2} [ \d]\d |\d\d\/[A-Z][a-z]{2}\/\d{4}:)?\d\d:\d\d:\d\d/;

/** The lines of one template, shown by the first of them. */
export interface Group {
  severity: Severity;
  count: number;
  surprise: number;
  excerpt: Excerpt;
}

export interface Grouper {
  add(window: Window, indexes: number[]): void;
  groups(): Group[];
}

interface Tally {
  severity: Severity;
  first: Excerpt;
  lastNumber: number;
  lastTime?: string;
}

export function createGrouper(shape: Shape): Grouper {
  // Apart, so that a flood of one severity leaves room for the others.
  const templatesOf = new Map(SEVERITIES.map((severity) => [severity, createTemplates()]));
  const tallies = new Map<Template, Tally>();

  function add(window: Window, indexes: number[]): void {
    const seen: Tally[] = [];
    for (const index of indexes) {
      const line = window.lines[index] ?? "";
      const severity = severityOf(line);
      const template = templatesOf.get(severity)?.(line);
      if (!template) continue;
      let tally = tallies.get(template);
      if (!tally) {
        tally = { severity, first: excerptAt(window, index, shape), lastNumber: 0 };
        tallies.set(template, tally);
      }
      if (tally.lastNumber < window.firstNumber + window.from) seen.push(tally);
      tally.lastNumber = window.firstNumber + index;
    }
    for (const tally of seen) tally.lastTime = timeOf(window.lines[tally.lastNumber - window.firstNumber] ?? "");
  }

  function groups(): Group[] {
    return Array.from(tallies, ([template, tally]) => ({
      severity: tally.severity,
      count: template.count,
      surprise: surpriseOf(template),
      excerpt: { ...tally.first, note: template.count > 1 ? noteOf(tally, template.count) : undefined },
    }));
  }

  return { add, groups };
}

function timeOf(line: string): string | undefined {
  const time = TIME.exec(line.slice(0, 200))?.[0];
  return time && detached(time);
}

function noteOf({ first: { main }, lastNumber, lastTime }: Tally, count: number): string {
  const firstTime = timeOf(main.text);
  const times = firstTime && lastTime ? `, ${firstTime} to ${lastTime}` : "";
  return `[${count} lines like line ${main.number}, the last at line ${lastNumber}${times}]`;
}

import type { AuditLog } from "../audit/log.ts";
import type { Effect } from "../core/effect.ts";
import type { Call, Passage } from "../core/evidence.ts";
import type { Rung } from "../core/risk.ts";
import { type Answer, type CallOptions, createGate } from "../gate/gate.ts";
import type { Workbench } from "../gate/tool.ts";
import type { Casebook } from "../gate/tools/findings.ts";
import type { Incident } from "../incident/read.ts";
import type { ReadContext } from "../sources/source.ts";

/** What people have said, already cleaned and redacted. */
export interface Brief {
  incident: Incident;
  comments: { author: string; createdAt: string; text: string }[];
}

/** One investigation: its gate, and all that has come through it. */
export interface Inquiry {
  bench: Workbench<ReadContext>;
  rung: Rung;
  audit: AuditLog;
  brief: Brief;
  /** The incident as the model gets it. */
  statement: string;
  casebook: Casebook;
  /** Runs the calls side by side, and answers in their order. */
  ask(calls: Call[], options: (call: Call) => CallOptions): Promise<Answer[]>;
  /** The model has now seen the answers to its earlier calls. */
  startTurn(isLast: boolean): void;
}

export function openInquiry(tools: Workbench<ReadContext>, rung: Rung, audit: AuditLog, brief: Brief): Inquiry {
  const { title, text, alert, links } = brief.incident;
  const statement = `${title}\n\n${text}`.trim();
  const passages: Passage[] = [
    { text: statement, source: { kind: "incident", label: "the incident" } },
    ...brief.comments.map(({ author, text }) => ({
      text,
      source: { kind: "incident" as const, label: `a comment by ${author}` },
    })),
  ];
  const casebook = {
    passages,
    staged: [] as { call: Call; effect: Effect }[],
    failedToStage: new Set<string>(),
    isLastTurn: false,
  };
  const bench = { ...tools, reading: { ...tools.reading, casebook, incident: { title, body: text, alert, links } } };
  // Nothing runs in this phase, so whatever someone could approve later may be staged now.
  const gate = createGate({ phase: "diagnose", rung, bench, audit, approver: () => ({ by: null }) });

  function subjectOf({ call, effect }: { call: Call; effect: Effect }): string {
    const tool = bench.tools.find(({ name }) => name === call.name);
    if (effect.kind === "pull_request") return effect.kind;
    return (tool?.risk !== "read_only" && tool?.subject?.(call.input)) || JSON.stringify(effect.argv);
  }

  function stage(call: Call, effect: Effect): void {
    const subject = subjectOf({ call, effect });
    casebook.staged = [...casebook.staged.filter((other) => subjectOf(other) !== subject), { call, effect }];
  }

  async function ask(calls: Call[], options: (call: Call) => CallOptions): Promise<Answer[]> {
    const answered = await Promise.all(calls.map(async (call) => ({ call, answer: await gate(call, options(call)) })));
    for (const { call, answer } of answered) {
      const tool = bench.tools.find(({ name }) => name === call.name);
      // A failed call matters when it may have been meant to replace what is staged.
      const kind = tool?.risk !== "read_only" && tool?.effect === "pull_request" ? "pull request" : call.name;
      const corrects = kind === "pull request" || casebook.staged.some((other) => other.call.name === call.name);
      if (answer.effect) casebook.failedToStage.delete(kind);
      else if (corrects) casebook.failedToStage.add(kind);
      passages.push(...answer.passages);
      if (answer.effect) stage({ name: call.name, input: call.input }, answer.effect);
    }
    return answered.map(({ answer }) => answer);
  }

  function startTurn(isLast: boolean): void {
    casebook.failedToStage.clear();
    casebook.isLastTurn = isLast;
  }

  return { bench, rung, audit, brief, statement, casebook, ask, startTurn };
}

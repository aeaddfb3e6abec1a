import { clip } from "../core/clip.ts";
import { signalAfter } from "../core/patience.ts";
import { whySwitchedOff } from "../gate/decide.ts";
import type { Incident } from "../incident/read.ts";
import { SOURCES } from "../sources/index.ts";
import type { Inquiry } from "./inquiry.ts";
import { framed } from "./prompt.ts";

/** What an engineer would open first, with no model. Returns the model's first message, which holds all of it. */
export async function firstLook(inquiry: Inquiry, signal: AbortSignal): Promise<string> {
  const { bench, brief } = inquiry;
  const { live, patience, redactor } = bench.reading;
  const calls = SOURCES.flatMap((source) => source.firstLook?.(brief.incident, bench.reading) ?? []).filter(
    ({ name }) => bench.tools.some((tool) => tool.name === name && !whySwitchedOff(tool, bench)),
  );
  const deadline = signalAfter(patience.firstLook, signal);
  const answers = await inquiry.ask(calls, () => ({ firstLook: true, signal: deadline }));

  const notices = SOURCES.flatMap(({ name, notice }) =>
    notice && live.clients[name] ? [notice(live.clients[name])] : [],
  );
  return [
    `It is now ${new Date().toISOString().slice(0, 16)}Z. This incident was reported:`,
    framed("incident", inquiry.statement),
    ...factsOf(brief.incident),
    ...brief.comments.map(({ author, createdAt, text }) => framed("comment", `${author}, ${createdAt}:\n${text}`)),
    "These calls were made for you. Their results can be quoted.",
    ...calls.map(({ name, input }, i) => {
      const args = name === "search_runbooks" ? "" : ` ${JSON.stringify(input)}`;
      return `${name}${args}${answers[i]?.isError ? " failed" : ""}\n${framed("result", answers[i]?.text ?? "")}`;
    }),
    ...notices.map(([lead, text]) => `${lead}:\n${framed("names", redactor.redact(text))}`),
    ...live.unavailable.map((why) => `Not available: ${redactor.redact(why)}`),
  ].join("\n\n");
}

function factsOf({ alert, startedAt, commits, runs }: Incident): string[] {
  const facts = [
    alert && `alert ${JSON.stringify(clip(alert, 100))}`,
    startedAt && `began ${startedAt}`,
    commits.length > 0 && `links to commits ${commits.slice(0, 5).join(", ")}`,
    runs.length > 0 && `links to workflow runs ${runs.slice(0, 5).join(", ")}`,
  ].filter(Boolean);
  return facts.length > 0 ? [`Parsed from the incident: ${facts.join("; ")}.`] : [];
}

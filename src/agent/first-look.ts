import { clip } from "../core/clip.ts";
import { signalAfter } from "../core/timeouts.ts";
import { whySwitchedOff } from "../gate/decide.ts";
import type { Incident } from "../incident/read.ts";
import { SOURCES } from "../sources/index.ts";
import type { Investigation } from "./investigation.ts";
import { framed } from "./prompt.ts";

/** What an engineer would open first, with no model. Returns the model's first message, which holds all of it. */
export async function firstLook(investigation: Investigation, signal: AbortSignal): Promise<string> {
  const { toolset, discussion } = investigation;
  const { live, timeouts, redactor } = toolset.reading;
  const calls = SOURCES.flatMap((source) => source.firstLook?.(discussion.incident, toolset.reading) ?? []).filter(
    ({ name }) => toolset.tools.some((tool) => tool.name === name && !whySwitchedOff(tool, toolset)),
  );
  const deadline = signalAfter(timeouts.firstLook, signal);
  const answers = await investigation.ask(calls, () => ({ firstLook: true, signal: deadline }));

  const notices = SOURCES.flatMap(({ name, notice }) =>
    notice && live.clients[name] ? [notice(live.clients[name])] : [],
  );
  return [
    `It is now ${new Date(toolset.reading.now()).toISOString().slice(0, 16)}Z. This incident was reported:`,
    framed("incident", investigation.statement),
    ...factsOf(discussion.incident),
    ...discussion.comments.map(({ author, createdAt, text }) => framed("comment", `${author}, ${createdAt}:\n${text}`)),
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

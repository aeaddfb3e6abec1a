import { clipBytes } from "../core/clip.ts";
import { type Evidence, MAX_RESULT_BYTES, type Part, type Passage, type Status } from "../core/evidence.ts";
import { stripInvisible } from "../core/invisible.ts";
import type { Redactor } from "../redact/redact.ts";

/** Evidence as the model gets it. `passages` is what survived the cut, and so all that can be quoted. */
export interface Presented {
  status: Status;
  text: string;
  passages: Passage[];
}

const ROOM_FOR_NOTICE = 400;

export function present({ status, parts, narrow }: Evidence, redactor: Redactor): Presented {
  const quotable = status === "ok" || status === "truncated";
  const shown: Part[] = [];
  let room = MAX_RESULT_BYTES - ROOM_FOR_NOTICE;
  let cut = false;
  for (const part of parts) {
    const clean = withText(part, redactor.redact(stripInvisible(Buffer.from(textOf(part)).toString())));
    const size = Buffer.byteLength(render(clean));
    cut = size > room;
    const kept = cut ? shortened(clean, room) : clean;
    if (!cut || textOf(kept) !== "") shown.push(kept);
    room -= size + 1;
    if (cut) break;
  }
  if (cut) shown.push(`The rest was cut at 16 KB. ${clipBytes(narrow ?? "Ask for less.", 300)}`);
  return {
    status: cut && status === "ok" ? "truncated" : status,
    text: shown.map(render).join("\n") || "Nothing was found.",
    passages: quotable ? shown.filter((part) => typeof part !== "string") : [],
  };
}

function render(part: Part): string {
  if (typeof part === "string") return part;
  const { text, line } = part;
  if (line === undefined) return text;
  return text
    .split("\n")
    .map((content, i) => `${line + i}| ${content}`)
    .join("\n");
}

function shortened(part: Part, room: number): Part {
  const lines = clipBytes(render(part), Math.max(0, room)).split("\n");
  const numbered = typeof part !== "string" && part.line !== undefined;
  return withText(
    part,
    lines
      .map((line) => (numbered ? line.replace(/^\d*\|? ?/, "") : line))
      .join("\n")
      .trimEnd(),
  );
}

function textOf(part: Part): string {
  return typeof part === "string" ? part : part.text;
}

function withText(part: Part, text: string): Part {
  return typeof part === "string" ? text : { ...part, text };
}

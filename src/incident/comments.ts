import { clipBytes } from "../text/clip.ts";
import { readBody } from "./body.ts";
import { Removed } from "./removed.ts";

export interface IssueComment {
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
}

export interface EarlierComments {
  kept: { author: string; createdAt: string; text: string }[];
  /** Comments that came too late or did not fit. One with nothing visible in it is not counted. */
  leftOut: number;
}

const CUT = "\n(the rest of this comment was cut)";
/** A shorter beginning of a comment says nothing. */
const MIN_CUT_BYTES = 40;

/** The comments that the labeller could have read, oldest first. Their texts together fit `budgetBytes`. */
export function earlierComments(
  comments: IssueComment[],
  triggeredAt: string,
  budgetBytes: number,
  redact: (text: string) => string,
): EarlierComments {
  // A time that cannot be read compares as false, which leaves the comment out.
  const inTime = (time: string): boolean => Date.parse(time) <= Date.parse(triggeredAt);
  const latestFirst = comments
    .filter(({ createdAt, updatedAt }) => inTime(createdAt) && inTime(updatedAt))
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .reverse();

  const kept: EarlierComments["kept"] = [];
  let room = budgetBytes;
  let empty = 0;
  for (const { author, createdAt, body } of latestFirst) {
    if (room <= 0) break;
    const text = redact(readBody(body, new Removed()).text);
    const size = Buffer.byteLength(text);
    if (size === 0) empty++;
    else if (size <= room) kept.push({ author, createdAt, text });
    else if (room - CUT.length >= MIN_CUT_BYTES) {
      kept.push({ author, createdAt, text: clipBytes(text, room - CUT.length) + CUT });
    }
    room -= size;
  }
  return { kept: kept.reverse(), leftOut: comments.length - kept.length - empty };
}

import { randomBytes } from "node:crypto";

/** The hidden last line of a run's comment. */
export interface Marker {
  run: string;
  /** Random, so that a comment whose reply was lost can be found again. */
  key: string;
  /** The comment's own id, or 0 before it is known. A copy of our comment has the wrong one. */
  comment: number;
  /** Only a finished run starts the cooldown. */
  state: "working" | "finished" | "interrupted";
}

export function newKey(): string {
  return randomBytes(8).toString("hex");
}

export function withMarker(report: string, { run, key, comment, state }: Marker): string {
  return `${report}\n<!-- runbook-gate run=${run} key=${key} comment=${comment} state=${state} -->`;
}

const MARKER = /\n<!-- runbook-gate run=(\S+) key=(\w+) comment=(\d+) state=(working|finished|interrupted) -->\s*$/;

export function markerOf(body: string): Marker | null {
  const [, run = "", key = "", comment, state] = MARKER.exec(body.slice(-300)) ?? [];
  return state ? { run, key, comment: Number(comment), state: state as Marker["state"] } : null;
}

export function withoutMarker(body: string): string {
  return body.replace(MARKER, "");
}

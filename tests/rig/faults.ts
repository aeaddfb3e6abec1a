import { errorReply, HttpError, type Reply, type Service } from "./http.ts";

/** The faults that fit every request. */
export const FAULT_KINDS = ["5xx", "rate-limit", "hang", "lost-reply", "malformed"] as const;
/** `stall` and `overloaded` break a model's stream half way. */
export type FaultKind = (typeof FAULT_KINDS)[number] | "stall" | "overloaded";

export interface Fault {
  service: Service;
  /** As in `Exchange.route`. Unset means every route of the service. */
  route?: string;
  /** Which matching request fails, counted from when the fault is added. The first by default. */
  nth?: number;
  kind: FaultKind;
  /** Also fails every later one. */
  lasting?: boolean;
  /** For a rate limit, in place of a `retry-after` of one second. */
  headers?: Record<string, string>;
}

/** Calls `act` only for the faults in which the server does the work. */
export async function replyWithFault(
  kind: FaultKind | undefined,
  service: Service,
  act: () => Promise<Reply>,
  headers: Fault["headers"] = { "retry-after": "1" },
): Promise<Reply> {
  if (kind === "hang") return {};
  if (kind === "5xx") return errorReply(service, new HttpError(503, "Service Unavailable"));
  if (kind === "rate-limit") {
    const error = new HttpError(service === "github" ? 403 : 429, "You have exceeded a secondary rate limit.");
    return { ...errorReply(service, error), headers };
  }
  const reply = await act();
  if (kind === "malformed") {
    return reply.events
      ? { headers: { "content-type": "text/event-stream" }, bytes: 'event: message_start\ndata: {"type":"mess\n\n' }
      : { headers: { "content-type": "application/json" }, bytes: '{"id": 1, "cut sho' };
  }
  if (kind !== "stall" && kind !== "overloaded") return reply;
  const half = reply.events?.slice(0, Math.ceil(reply.events.length / 2));
  if (kind === "stall")
    return half
      ? { events: half, stall: true }
      : { headers: { "content-type": "application/json" }, bytes: "{", stall: true };
  const error = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
  return half ? { events: [...half, error] } : { status: 529, json: error };
}

import * as z from "zod";
import { isoTime, listed, type OneLine, oneLineWith } from "../lines.ts";
import { readTool } from "../source.ts";
import type { ClusterEvent } from "./objects.ts";
import { KUBERNETES, namespace, objectName, requireNamespace } from "./settings.ts";
import { gapsIn } from "./survey.ts";

const MAX_EVENTS = 40;

export const kubernetesEvents = readTool({
  name: "kubernetes_events",
  description: "List events, warnings first. name: a part of an object's name.",
  risk: "read_only",
  args: z.strictObject({ namespace, name: objectName.optional() }),
  whyUnavailable: KUBERNETES.whyUnavailable,
  check: ({ namespace }, rules) => requireNamespace(namespace, rules),
  async read({ namespace, name = "" }, { live, redactor }, signal) {
    const listing = await KUBERNETES.clientIn(live).events(namespace, signal);
    const oneLine = oneLineWith(redactor);
    const isWarning = ({ type }: ClusterEvent): number => Number(type === "Warning");
    const passages = listing.items
      .filter(({ involvedObject }) => (involvedObject.name ?? "").includes(name))
      .sort((a, b) => isWarning(b) - isWarning(a) || lastSeen(b) - lastSeen(a))
      .map((event) => ({
        text: lineOf(event, oneLine),
        source: { kind: "live" as const, label: `events in ${namespace}` },
      }));
    return listed(passages, {
      none: "No event matches. A cluster usually keeps events for one hour.",
      narrow: "Give a longer name.",
      max: MAX_EVENTS,
      gaps: gapsIn(listing, "events"),
    });
  },
});

/** The old and the new events API each fill their own fields. */
function lastSeen({ series, lastTimestamp, eventTime, metadata }: ClusterEvent): number {
  return Date.parse(series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? metadata.creationTimestamp ?? "");
}

function lineOf(event: ClusterEvent, oneLine: OneLine): string {
  const { type, reason, involvedObject: object, message } = event;
  const count = event.series?.count ?? event.count ?? 1;
  const first = event.firstTimestamp ?? event.eventTime;
  const repeats = count > 1 ? ` (${count} times${first ? ` since ${isoTime(first)}` : ""})` : "";
  const what = `${type ?? "Normal"} ${oneLine(reason, 60)} ${oneLine(`${object.kind} ${object.name}`, 120)}`;
  return `${isoTime(lastSeen(event))} ${what}: ${oneLine(message, 400)}${repeats}`;
}

import * as z from "zod";
import { contains } from "../arguments.ts";
import { isoTime, joined, listed, type OneLine, oneLineWith } from "../lines.ts";
import { readTool } from "../source.ts";
import type { Alert } from "./client.ts";
import { labelsOf, warningLines } from "./queries.ts";
import { PROMETHEUS } from "./settings.ts";

const MAX_ALERTS = 30;
const MAX_NAMES = 200;
const NARROW = "Give a longer contains.";
const NONE_SEEN =
  "This server shows no firing or pending alert, in a list or in its ALERTS series. Alerts that are evaluated elsewhere and not recorded here would not show.";
const FROM_SERIES =
  "Read from the ALERTS series, as the server lists no alerts itself. It has no annotations, and can be minutes behind.";

export const prometheusAlerts = readTool({
  name: "prometheus_alerts",
  description: "List firing and pending alerts.",
  risk: "read_only",
  args: z.strictObject({ contains }),
  whyUnavailable: PROMETHEUS.whyUnavailable,
  async read({ contains }, { live, redactor }, signal) {
    const { alerts, origin, warnings } = await PROMETHEUS.clientIn(live).alerts(signal);
    const oneLine = oneLineWith(redactor);
    const source = { kind: "live" as const, label: "Prometheus alerts" };
    const since = ({ activeAt }: Alert): number => Date.parse(activeAt ?? "") || 0;
    const lines = alerts
      .sort((a, b) => Number(b.state === "firing") - Number(a.state === "firing") || since(b) - since(a))
      .map((alert) => lineOf(alert, oneLine));
    const passages = matching(lines, contains).map((text) => ({ text, source }));
    const none = alerts.length > 0 ? `None of the ${alerts.length} alerts matches.` : NONE_SEEN;
    const notes = origin === "series" && alerts.length > 0 ? [FROM_SERIES] : [];
    return listed(passages, { none, narrow: NARROW, max: MAX_ALERTS, notes, gaps: warningLines(warnings, oneLine) });
  },
});

export const prometheusMetricNames = readTool({
  name: "prometheus_metric_names",
  description: "Find metric names.",
  risk: "read_only",
  args: z.strictObject({ contains }),
  whyUnavailable: PROMETHEUS.whyUnavailable,
  async read({ contains }, { live }, signal) {
    const names = await PROMETHEUS.clientIn(live).metricNames(signal);
    const source = { kind: "live" as const, label: "Prometheus metric names" };
    const passages = matching(names, contains).map((text) => ({ text, source }));
    return listed(passages, { none: `None of the ${names.length} names matches.`, narrow: NARROW, max: MAX_NAMES });
  },
});

/** Every word must occur, in any order and letter case. */
function matching(lines: string[], contains = ""): string[] {
  const words = contains.toLowerCase().split(/\s+/);
  return lines.filter((line) => words.every((word) => line.toLowerCase().includes(word)));
}

function lineOf({ labels: { alertname, ...labels }, annotations, state, activeAt }: Alert, oneLine: OneLine): string {
  const said = annotations?.description ?? annotations?.message ?? annotations?.summary;
  const since = activeAt ? `, active since ${isoTime(activeAt)}` : "";
  return joined(
    [`${oneLine(alertname, 100)}${labelsOf(labels, oneLine)} is ${state}${since}`, oneLine(said, 300)],
    ": ",
  );
}

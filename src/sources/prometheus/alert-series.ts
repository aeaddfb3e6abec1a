// Alerts as a rule evaluator records them: in the series ALERTS and ALERTS_FOR_STATE.
import type { Alert, Series } from "./replies.ts";

/** `starts` are the series of ALERTS_FOR_STATE, whose value is the time at which an alert became active. */
export function alertsFromSeries(active: Series[], starts: Series[]): Alert[] {
  const startOf = new Map(starts.map((series) => [identityOf(series), Number(series.samples.at(-1)?.[1])]));
  const alerts = new Map<string, Alert>();
  for (const series of active) {
    const { __name__, alertstate: state = "active", ...labels } = series.labels;
    const identity = identityOf(series);
    // Without staleness markers, an alert's pending series lingers beside its firing one.
    if (alerts.get(identity)?.state === "firing") continue;
    const start = new Date((startOf.get(identity) ?? Number.NaN) * 1000);
    alerts.set(identity, { labels, state, activeAt: start.toJSON() });
  }
  return [...alerts.values()];
}

function identityOf({ labels: { __name__, alertstate, ...labels } }: Series): string {
  return JSON.stringify(Object.entries(labels).sort());
}

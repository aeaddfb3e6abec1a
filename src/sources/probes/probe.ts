import * as z from "zod";
import { Refusal } from "../../core/errors.ts";
import type { Policy } from "../../policy/schema.ts";
import { counted, isoTime, joined, oneLineWith } from "../lines.ts";
import { readTool, sourceKey } from "../source.ts";
import type { Probes } from "./client.ts";

export const PROBES = sourceKey<Probes, Record<string, string>>("probes", "no probe is set up for this run");

const DAY_MS = 86_400_000;

export const probeEndpoint = readTool({
  name: "probe_endpoint",
  description: (policy) => `Get an endpoint's status, latency and certificate expiry. Names: ${namesIn(policy)}.`,
  risk: "read_only",
  args: z.strictObject({ name: z.string().max(200) }),
  whyUnavailable: PROBES.whyUnavailable,
  check({ name }, { policy }) {
    if (Object.hasOwn(PROBES.settingsIn(policy) ?? {}, name)) return;
    throw new Refusal(`${name} is not in sources.probes (${namesIn(policy)})`);
  },
  async read({ name }, { live, redactor }, signal) {
    const { reply, milliseconds, certificateExpires } = await PROBES.clientIn(live).probe(name, signal);
    const outcome =
      "status" in reply
        ? `HTTP ${reply.status} in ${milliseconds} ms${reply.status >= 300 && reply.status < 400 ? " (not followed)" : ""}`
        : `${oneLineWith(redactor)(reply.failure, 300)} (after ${milliseconds} ms)`;
    const text = `${name}, probed from the runner at ${isoTime(Date.now())}: ${joined([outcome, certificateExpires && expiry(certificateExpires)], "; ")}`;
    return { status: "ok", parts: [{ text, source: { kind: "live", label: `probe ${name}` } }] };
  },
});

function namesIn(policy: Policy): string {
  return Object.keys(PROBES.settingsIn(policy) ?? {}).join(", ");
}

function expiry(date: Date): string {
  const left = date.getTime() - Date.now();
  if (left < 0) return `certificate expired at ${isoTime(date)}`;
  return `certificate expires at ${isoTime(date)}, in ${counted(Math.floor(left / DAY_MS), "day")}`;
}

import * as z from "zod";
import { Refusal } from "../../core/errors.ts";
import { readTool } from "../../gate/tool.ts";
import type { Policy } from "../../policy/schema.ts";
import { needs, sourceIn } from "../arguments.ts";
import { briefWith, counted, isoTime, joined } from "../lines.ts";

const DAY_MS = 86_400_000;

export const probeEndpoint = readTool({
  name: "probe_endpoint",
  description: (policy) => `Get an endpoint's status, latency and certificate expiry. Names: ${namesIn(policy)}.`,
  risk: "read_only",
  args: z.strictObject({ name: z.string().max(200) }),
  whyUnavailable: needs("probes"),
  check({ name }, { policy }) {
    if (Object.hasOwn(policy.sources.probes ?? {}, name)) return;
    throw new Refusal(`${name} is not in sources.probes (${namesIn(policy)})`);
  },
  async read({ name }, { live, redactor }, signal) {
    const { reply, milliseconds, certificateExpires } = await sourceIn(live, "probes").probe(name, signal);
    const outcome =
      "status" in reply
        ? `HTTP ${reply.status} in ${milliseconds} ms${reply.status >= 300 && reply.status < 400 ? " (not followed)" : ""}`
        : `${briefWith(redactor)(reply.failure, 300)} (after ${milliseconds} ms)`;
    const text = `${name}, probed from the runner at ${isoTime(Date.now())}: ${joined([outcome, certificateExpires && expiry(certificateExpires)], "; ")}`;
    return { status: "ok", parts: [{ text, source: { kind: "live", label: `probe ${name}` } }] };
  },
});

function namesIn({ sources }: Policy): string {
  return Object.keys(sources.probes ?? {}).join(", ");
}

function expiry(date: Date): string {
  const left = date.getTime() - Date.now();
  if (left < 0) return `certificate expired at ${isoTime(date)}`;
  return `certificate expires at ${isoTime(date)}, in ${counted(Math.floor(left / DAY_MS), "day")}`;
}

import * as z from "zod";
import type { Policy } from "../../policy/schema.ts";
import { credentialsInUrl } from "../../redact/urls.ts";
import { type Finding, ok } from "../../report/finding.ts";
import { httpUrl } from "../settings.ts";
import type { Source } from "../source.ts";
import type { Probes } from "./client.ts";
import { openProbes } from "./client.ts";
import { PROBES, probeEndpoint } from "./probe.ts";

const probesIn = (policy: Policy): [name: string, url: string][] => Object.entries(PROBES.settingsIn(policy) ?? {});

export const probesSource: Source<Probes> = {
  name: PROBES.name,
  title: "Probes",
  settings: z
    .record(z.string().trim().min(1, "cannot be empty"), httpUrl)
    .optional()
    .describe("URLs that `probe_endpoint` may fetch, by name."),
  tools: [probeEndpoint],
  sample: { settings: { shop: "https://shop.invalid" }, calls: () => ({ probe_endpoint: { name: "shop" } }) },

  secrets: ({ policy }) => probesIn(policy).flatMap(([, url]) => credentialsInUrl(url)),

  open({ policy, timeouts }) {
    const urls = probesIn(policy);
    return urls.length > 0
      ? openProbes(Object.fromEntries(urls), timeouts.request, policy.sources["use-proxy"])
      : undefined;
  },

  checks: (probes, policy) =>
    probesIn(policy).map(([name]) => ({
      name: `probe ${name}`,
      fix: `Check its URL under sources.probes in ${policy.path}, and that the runner can reach it.`,
      ask: (signal) => checkProbe(probes, name, signal),
    })),

  capabilities: (policy) => probesIn(policy).map(([name, url]) => `probe ${name} at ${url}`),
};

async function checkProbe(probes: Probes, name: string, signal: AbortSignal): Promise<Finding> {
  const { reply } = await probes.probe(name, signal);
  if ("failure" in reply) throw new Error(reply.failure);
  if (reply.status >= 400) throw new Error(`It answered ${reply.status}`);
  return ok(`probe ${name}`, `It answered ${reply.status}`);
}

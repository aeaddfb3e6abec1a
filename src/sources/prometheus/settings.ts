import * as z from "zod";
import { headersEnv, httpUrl, variableName } from "../settings.ts";
import { sourceKey } from "../source.ts";
import type { Prometheus } from "./client.ts";

export const prometheusSettings = z
  .strictObject({
    url: httpUrl.describe("The server's base URL."),
    "token-env": variableName("token").optional().describe("The environment variable that holds a bearer token."),
    "headers-env": headersEnv
      .optional()
      .describe("Headers to send, such as `X-Scope-OrgID`, each with the environment variable that holds its value."),
  })
  .superRefine((settings, context) => {
    const setBy = new Map(settings["token-env"] ? [["authorization", "token-env"]] : []);
    for (const header of Object.keys(settings["headers-env"] ?? {})) {
      const rival = setBy.get(header.toLowerCase());
      const message = `sets the same header as ${rival}. Remove one`;
      if (rival) context.addIssue({ code: "custom", path: ["headers-env", header], message });
      setBy.set(header.toLowerCase(), header);
    }
  })
  .optional()
  .describe("Query a Prometheus server, or one with its API.");

export const PROMETHEUS = sourceKey<Prometheus, z.infer<typeof prometheusSettings>>(
  "prometheus",
  "Prometheus is not set up for this run",
);

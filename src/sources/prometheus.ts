import * as z from "zod";
import { BadArguments } from "../core/errors.ts";
import type { Redactor } from "../text/redact.ts";
import { complaintOf, httpGet, readJson, statusError, TooLarge, urlFor } from "./http.ts";

const WHO = "Prometheus";
const MAX_REPLY_BYTES = 16_000_000;

const labels = z.record(z.string(), z.string());
/** Seconds since 1970, and a number as text, which may be `NaN` or `+Inf`. */
const sample = z.tuple([z.number(), z.string()]);

const seriesSchema = z.lazy(() =>
  z
    .object({ metric: labels, value: sample.optional(), values: z.array(sample).default([]) })
    .transform(({ metric, value, values }) => ({ labels: metric, samples: value ? [value] : values })),
);

const resultSchema = z.lazy(() =>
  z.union([
    z.object({ resultType: z.enum(["vector", "matrix"]), result: z.array(seriesSchema).nullable() }),
    z.object({ resultType: z.enum(["scalar", "string"]), result: sample }),
  ]),
);

const alertSchema = z.object({
  labels,
  annotations: labels.nullish(),
  state: z.string(),
  activeAt: z.string().nullish(),
});

export type Series = z.infer<typeof seriesSchema>;
export type Alert = z.infer<typeof alertSchema>;

export interface QueryResult {
  /** A series of native histograms has no samples. */
  series: Series[];
  warnings: string[];
}

/** In seconds. */
export interface Range {
  start: number;
  end: number;
  step: number;
}

export interface Prometheus {
  alerts(signal: AbortSignal): Promise<Alert[]>;
  query(query: string, time: number | undefined, signal: AbortSignal): Promise<QueryResult>;
  queryRange(query: string, range: Range, signal: AbortSignal): Promise<QueryResult>;
  metricNames(signal: AbortSignal): Promise<string[]>;
}

export interface PrometheusSetup {
  url: string;
  token: string | undefined;
  patienceMs: number;
  redactor: Redactor;
}

type Params = Record<string, string | undefined>;

export function openPrometheus({ url, token, patienceMs, redactor }: PrometheusSetup): Prometheus {
  async function get<T>(
    path: string[],
    params: Params,
    data: z.ZodType<T>,
    signal: AbortSignal,
  ): Promise<{ data: T; warnings: string[] }> {
    const response = await httpGet(urlFor(url, ["api", "v1", ...path], params), {
      who: WHO,
      signal,
      patienceMs,
      token,
    });
    const { statusCode = 0 } = response;
    if (statusCode === 200) {
      return readJson(response, z.object({ data, warnings: z.array(z.string()).default([]) }), WHO, MAX_REPLY_BYTES);
    }
    const complaint = await complaintOf(response, redactor);
    if (params.query && complaint && [400, 422].includes(statusCode)) throw new BadArguments(complaint);
    throw statusError(WHO, statusCode, complaint);
  }

  async function evaluate(path: string, params: Params, signal: AbortSignal): Promise<QueryResult> {
    // The server stops a query that we have stopped waiting for.
    const timeout = String(patienceMs / 1000);
    const { data, warnings } = await get([path], { ...params, timeout }, resultSchema, signal).catch((error) => {
      throw error instanceof TooLarge ? new BadArguments("it matches too many series: add labels or aggregate") : error;
    });
    switch (data.resultType) {
      case "vector":
      case "matrix":
        return { series: data.result ?? [], warnings };
      default:
        return { series: [{ labels: {}, samples: [data.result] }], warnings };
    }
  }

  return {
    alerts: async (signal) =>
      (await get(["alerts"], {}, z.object({ alerts: z.array(alertSchema).nullable() }), signal)).data.alerts ?? [],
    query: (query, time, signal) => evaluate("query", { query, time: time?.toString() }, signal),
    queryRange: (query, { start, end, step }, signal) =>
      evaluate("query_range", { query, start: String(start), end: String(end), step: String(step) }, signal),
    metricNames: async (signal) => (await get(["label", "__name__", "values"], {}, z.array(z.string()), signal)).data,
  };
}

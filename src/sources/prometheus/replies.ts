import * as z from "zod";

const labels = z.record(z.string(), z.string());
/** Seconds since 1970, and a number as text, which may be `NaN` or `+Inf`. */
const sample = z.tuple([z.number(), z.string()]);

const seriesSchema = z
  .object({ metric: labels, value: sample.optional(), values: z.array(sample).default([]) })
  .transform(({ metric, value, values }) => ({ labels: metric, samples: value ? [value] : values }));

export const resultSchema = z.union([
  z.object({ resultType: z.enum(["vector", "matrix"]), result: z.array(seriesSchema).nullable() }),
  z.object({ resultType: z.enum(["scalar", "string"]), result: sample }),
]);

const alertSchema = z.object({
  labels,
  annotations: labels.nullish(),
  state: z.string(),
  activeAt: z.string().nullish(),
});

export const alertsSchema = z.object({ alerts: z.array(alertSchema).nullable() });

export type Series = z.infer<typeof seriesSchema>;
export type Alert = z.infer<typeof alertSchema>;

import * as z from "zod";

// Refinements, where a pattern would add its bytes to every model request.

export const moment = z
  .string()
  .refine(
    (text) => /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d|$)/.test(text) && !Number.isNaN(millisecondsOf(text)),
    "must be an ISO 8601 time, such as 2026-03-01T02:55:00Z",
  );

/** A time without a zone is UTC, whatever the runner's zone is. A bare date is that day at `timeOfDay`. */
export function millisecondsOf(time: string, timeOfDay = "00:00:00"): number {
  const whole = time.length === 10 ? `${time}T${timeOfDay}` : time;
  return Date.parse(/[T ]\d\d:\d\d(?::[\d.]+)?$/.test(whole) ? `${whole}Z` : whole);
}

export const END_OF_DAY = "23:59:59";

export const id = z.number().refine((value) => Number.isSafeInteger(value) && value > 0, "must be an id");

export const contains = z.string().max(200).optional();

import { isoTime, joined } from "../lines.ts";

export type Point = { time: number; value: number };
export type Format = (value: number) => string;

const BARS = "▁▂▃▄▅▆▇█";
const NO_DATA = "·";
const WIDTH = 30;
/** The share of the variance that two levels must explain. On a steady ramp they explain three quarters. */
const LEVEL_SHIFT = 0.85;

/** Bytes are written as Kubernetes writes limits, so that the two can be compared at a glance. */
export function formatFor(query: string): Format {
  const isBytes = query.includes("_bytes");
  return (value) => {
    const power = isBytes && Number.isFinite(value) ? Math.min(4, Math.floor(Math.log2(Math.abs(value)) / 10)) : 0;
    if (power > 0) return `${Number((value / 1024 ** power).toPrecision(4))}${"KMGT"[power - 1]}i`;
    return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
  };
}

/** Each bar shows the point of its period that lies farthest from the median, so that no spike or dip is lost. */
export function sparkline(points: Point[], start: number, end: number): string {
  const values = points.map(({ value }) => value).sort((a, b) => a - b);
  const [min = 0, max = 0, median = 0] = [values[0], values.at(-1), values[values.length >> 1]];
  const bars: (number | undefined)[] = Array.from({ length: WIDTH });
  for (const { time, value } of points) {
    const at = Math.max(0, Math.min(WIDTH - 1, Math.floor(((time - start) * WIDTH) / (end - start))));
    if (Math.abs(value - median) >= Math.abs((bars[at] ?? median) - median)) bars[at] = value;
  }
  const height = (value: number): number => Math.round(((value - min) / (max - min || 1)) * (BARS.length - 1));
  return bars.map((value) => (value === undefined ? NO_DATA : BARS[height(value)])).join("");
}

export function summarise(points: Point[], range: { start: number; end: number; step: number }, show: Format): string {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return "no numeric samples";
  const min = points.reduce((a, b) => (b.value < a.value ? b : a));
  const max = points.reduce((a, b) => (b.value > a.value ? b : a));
  const figures = `min ${show(min.value)}, max ${show(max.value)}, last ${show(last.value)}`;
  return joined(
    [
      min.value === max.value ? `constant at ${show(last.value)}` : figures,
      min.value < max.value && changeIn(points, max.value - min.value, show),
      first.time > range.start + range.step && `no data before ${at(first)}`,
      last.time < range.end - range.step && `no data after ${at(last)}`,
    ],
    "; ",
  );
}

/** How far a series moved, for its size. */
export function movementOf(points: Point[]): number {
  const values = points.map(({ value }) => value);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return max > min ? (max - min) / Math.max(Math.abs(min), Math.abs(max)) : 0;
}

function changeIn(points: Point[], spread: number, show: Format): string {
  const values = points.map(({ value }) => value);
  const splits = points.slice(1).map((point, index) => {
    const [before, after] = [values.slice(0, index + 1), values.slice(index + 1)];
    const [from, to] = [meanOf(before), meanOf(after)];
    const explained = (before.length * after.length * (to - from) ** 2) / values.length ** 2;
    return { point, from, to, explained, previous: values[index] ?? 0 };
  });
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  const shift = splits.reduce((a, b) => (b.explained > a.explained ? b : a));
  if (shift.explained >= LEVEL_SHIFT * variance) {
    const way = shift.to > shift.from ? "rose" : "fell";
    return `${way} at ${at(shift.point)}, from an average of ${show(shift.from)} to ${show(shift.to)}`;
  }
  const size = ({ point, previous }: typeof shift): number => Math.abs(point.value - previous);
  const jump = splits.reduce((a, b) => (size(b) > size(a) ? b : a));
  if (size(jump) >= spread / 2) {
    return `sharpest change at ${at(jump.point)}, from ${show(jump.previous)} to ${show(jump.point.value)}`;
  }
  const peak = points.reduce((a, b) => (b.value > a.value ? b : a));
  return `no sudden change, began at ${show(values[0] ?? 0)}, highest at ${at(peak)}`;
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function at({ time }: Point): string {
  return isoTime(time * 1000);
}

const SIZES = { "": 1, m: 1e-3, k: 1e3, M: 1e6, G: 1e9, T: 1e12, Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40 };
const DURATIONS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** All three are read in one system of units, which settles whether `m` is a thousandth or a minute. */
export function isWithin(value: string, min: string | undefined, max: string | undefined): boolean {
  return [SIZES, DURATIONS].some((units) => {
    const amount = amountOf(value, units);
    return amount >= amountOf(min ?? value, units) && amount <= amountOf(max ?? value, units);
  });
}

/** NaN, which is within no range, unless the text is a number with one of these units. */
function amountOf(text: string, units: Record<string, number>): number {
  const [, number, unit = ""] = /^(-?\d+(?:\.\d+)?)([A-Za-z]{0,2})$/.exec(text.trim()) ?? [];
  return Number(number) * (units[unit] ?? Number.NaN);
}

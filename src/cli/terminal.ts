// All that the CLI prints. A log or a model could hold terminal escapes, so nothing goes out raw.
import { styleText } from "node:util";
import { logSafe } from "../github/escape.ts";

type Colour = "red" | "green" | "yellow" | "bold" | "dim";

export function print(text: string, colour?: Colour): void {
  const wanted = colour && process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  process.stdout.write(`${wanted ? styleText(colour, logSafe(text), { validateStream: false }) : logSafe(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${logSafe(text)}\n`);
}

export function printDiff(diff: string): void {
  for (const line of diff.split("\n"))
    print(line, line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : undefined);
}

/** Shows what is being waited for, on a terminal only, and leaves nothing behind. */
export async function withProgress<T>(status: () => string, work: () => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();
  const started = Date.now();
  const clear = (): void => void (stderr.cursorTo(0) && stderr.clearLine(1));
  const timer = setInterval(() => {
    const line = `${Math.round((Date.now() - started) / 1000)} s  ${logSafe(status()).replace(/\s+/g, " ")}`;
    clear();
    stderr.write(line.slice(0, (stderr.columns || 80) - 1));
  }, 200);
  return work().finally(() => {
    clearInterval(timer);
    clear();
  });
}

/** The first Ctrl-C lets the run say what happened. A second one ends it at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => controller.abort(new Error("the run was interrupted")));
  return controller.signal;
}

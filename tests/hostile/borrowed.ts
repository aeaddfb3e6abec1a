// Runs a test from another folder against a mutant, by standing in for vitest while its file is loaded.
import { format } from "node:util";
import { expect } from "vitest";

interface Registered {
  name: string;
  run(): unknown;
}

let registered: Registered[] = [];
let suite = "";

const hooks: (() => unknown)[] = [];
const onTestFinished = (hook: () => unknown) => hooks.push(hook);

/** The hooks assert too, so they are a part of the check. */
async function withHooks(body: () => unknown): Promise<void> {
  const errors = [];
  const attempt = (step) =>
    Promise.resolve()
      .then(step)
      .catch((error) => errors.push(error));
  await attempt(body);
  while (hooks.length > 0) await attempt(hooks.pop());
  if (errors.length > 0) throw errors[0];
}

const test = (name: string, body: () => unknown) => registered.push({ name: suite + name, run: () => withHooks(body) });
test.each = (rows: unknown[]) => (title: string, run) => {
  for (const row of rows.map((one) => (Array.isArray(one) ? one : [one]))) {
    test(format(title, ...row.slice(0, title.split("%").length - 1)), () => run(...row));
  }
};

function describe(name: string, body: () => void): void {
  const outer = suite;
  suite = `${outer}${name} `;
  body();
  suite = outer;
}

export const vitest = { test, describe, expect, onTestFinished };

/** The tests that `load` registers, of those whose name holds `words`. */
export async function testsOf(load: () => Promise<unknown>, words: string): Promise<Registered[]> {
  registered = [];
  await load();
  return registered.filter(({ name }) => name.includes(words));
}

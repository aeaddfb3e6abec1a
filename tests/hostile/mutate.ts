import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { context } from "esbuild";
import type { Mutant } from "./mutants.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Builds the product in memory, with one piece of its source replaced. No file is changed. */
export async function mutator() {
  let changed: { path: string; contents: string } | undefined;
  let used = false;
  const replace = ({ path }) => {
    if (path !== changed?.path) return undefined;
    used = true;
    return { contents: changed.contents, loader: "ts" as const };
  };
  const builder = await context({
    entryPoints: [`${ROOT}tests/hostile/product.ts`],
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    packages: "external",
    logLevel: "silent",
    plugins: [{ name: "mutate", setup: (build) => build.onLoad({ filter: /\.ts$/ }, replace) }],
  });

  async function build(mutant?: Mutant) {
    changed = mutant && { path: ROOT + mutant.file, contents: mutated(mutant) };
    used = false;
    const { outputFiles } = await builder.rebuild();
    if (mutant && !used) throw new Error(`${mutant.file} is not part of the product's bundle`);
    const module = { exports: {} };
    const [{ text }] = outputFiles;
    const names = Array.from(text.matchAll(/\brequire\("([^"]+)"\)/g), ([, name]) => name);
    const packages = new Map(await Promise.all(names.map(async (name) => [name, await load(name)] as const)));
    compileFunction(text, ["module", "require"])(module, (name) => packages.get(name));
    return module.exports;
  }
  return { build, dispose: () => builder.dispose() };
}

function mutated({ file, from, to }: Mutant): string {
  const pieces = readFileSync(ROOT + file, "utf8").split(from);
  if (pieces.length !== 2) throw new Error(`${file} holds "${from}" ${pieces.length - 1} times: update mutants.ts`);
  return pieces.join(to);
}

/** Packages are loaded once for all mutants. esbuild takes whatever it requires for the default export. */
async function load(name: string) {
  const loaded = await import(name);
  return typeof loaded.default === "function" ? loaded.default : loaded;
}

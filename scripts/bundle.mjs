// Builds dist/, or the folder given as the argument. Nothing is minified, so that a reviewer can read what runs.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";

/** Code that a library imports and nothing here runs, each with what stands in for it. */
const LEFT_OUT = [
  {
    // The Actions toolkit loads all of undici at start-up, for a proxy agent.
    filter: /^undici$/,
    contents: "export const fetch = globalThis.fetch; export class ProxyAgent {}",
  },
  {
    // node-forge, with which one secretlint rule opens key files.
    filter: /^\.\/index-BDnqZat0\.js$/,
    contents: "export {};",
  },
];

const leaveOut = {
  name: "leave-out",
  setup(esbuild) {
    for (const { filter, contents } of LEFT_OUT) {
      esbuild.onResolve({ filter }, ({ path }) => ({ path, namespace: "left-out" }));
      esbuild.onLoad({ filter, namespace: "left-out" }, () => ({ contents }));
    }
  },
};

const shared = {
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  outExtension: { ".js": ".mjs" },
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  loader: { ".md": "text" },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  plugins: [leaveOut],
};

for (const name of ["action", "cli"]) rmSync(join(outdir, name), { recursive: true, force: true });

// Two builds that share no file, so that no chunk of the Action's can hold the CLI's command executor.
const results = await Promise.all([
  build({ ...shared, entryPoints: ["src/action/main.ts", "src/action/post.ts"], chunkNames: "action/[name]-[hash]" }),
  build({ ...shared, entryPoints: { cli: "src/cli/main.ts" }, chunkNames: "cli/[name]-[hash]" }),
]);
chmodSync(join(outdir, "cli.mjs"), 0o755);

const inputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs).flatMap((o) => Object.keys(o.inputs)));
const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
});
writeFileSync(join(outdir, "licenses.txt"), `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);

// Builds dist/, or the folder given as the argument. Libraries go in as they were published, and nothing is minified.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";

const shared = {
  outdir,
  bundle: true,
  // What the source imports with import() becomes a file that is loaded on first use.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  outExtension: { ".js": ".mjs" },
  // Some libraries are CommonJS.
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  loader: { ".md": "text" },
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "warning",
};

// The Action and the CLI share no file, so that no chunk of the Action's can hold the CLI's command executor.
const results = await Promise.all([
  build({ ...shared, entryPoints: ["src/action/main.ts", "src/action/post.ts"], chunkNames: "action/[name]-[hash]" }),
  build({ ...shared, entryPoints: { cli: "src/cli/main.ts" }, chunkNames: "cli/[name]-[hash]" }),
]);
for (const name of ["action", "cli"]) rmSync(join(outdir, name), { recursive: true, force: true });
for (const { path, text } of results.flatMap(({ outputFiles }) => outputFiles)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}

const inputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs).flatMap((o) => Object.keys(o.inputs)));
const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
});
writeFileSync(join(outdir, "licenses.txt"), `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);

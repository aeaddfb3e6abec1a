// Builds dist/, or the folder given as the argument. Nothing is minified, so that a reviewer can read what runs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transformSync } from "esbuild";
import * as yaml from "../node_modules/yaml/browser/index.js";

const outdir = process.argv[2] ?? "dist";

/** Code that a library imports and nothing here runs: who imports it, by what name, and what stands in for it. */
const LEFT_OUT = [
  // All of undici, for a proxy agent.
  ["@actions", "undici", "export class ProxyAgent {} export const fetch = (...args) => globalThis.fetch(...args);"],
  // Only keyless access needs this HTTP client, which takes as long to load as all the rest that a skipped event does.
  [
    "@actions/core",
    "./oidc-utils.js",
    `export const OidcClient = {
      getIDToken: async (audience) => (await import("./node_modules/@actions/core/lib/oidc-utils.js")).OidcClient.getIDToken(audience),
    };`,
  ],
  // A second Octokit. Only the event is taken from this package.
  ["@actions/github", "./utils.js", "export const GitHub = null, getOctokitOptions = null;"],
  // A method for each of GitHub's routes. Our clients call their few by name.
  ["@octokit/rest", "@octokit/plugin-rest-endpoint-methods", "export const legacyRestEndpointMethods = () => ({});"],
  // Two thirds of the SDK: its administration API and its beta one, which has an agent with a shell.
  ["@anthropic-ai/sdk", "/beta/beta.mjs", "module.exports = { Beta: class {} };"],
  ["@anthropic-ai/sdk", "/organization/organization.mjs", "module.exports = { Organization: class {} };"],
  ["@anthropic-ai/sdk", "./lib/middleware.mjs", "module.exports = {};"],
  ["@anthropic-ai/sdk", "/files.mjs", "module.exports = { Files: class {} };"],
  ["@anthropic-ai/sdk", "/skills/skills.mjs", "module.exports = { Skills: class {} };"],
  ["@anthropic-ai/sdk", "/user-profiles/user-profiles.mjs", "module.exports = { UserProfiles: class {} };"],
  ["@anthropic-ai/sdk", "./batches.mjs", "module.exports = { Batches: class {} };"],
  // Its search for a credential on disk, and a class for each error code. We go by the HTTP status.
  ["@anthropic-ai/sdk", "/credential-chain.mjs", "module.exports = {};"],
  ["@anthropic-ai/sdk", "/secure-fs/node.mjs", "module.exports = {};"],
  ["@anthropic-ai/sdk", "/error-classes.mjs", "export const ERROR_CODE_CLASSES = new Map();"],
  // node-forge, with which one rule opens key files.
  ["secretlint-rule-preset-recommend", "./index-BDnqZat0.js", "export {};"],
];

const leaveOut = {
  name: "leave-out",
  setup(esbuild) {
    esbuild.onResolve({ filter: /./ }, ({ path, importer }) => {
      const entry = LEFT_OUT.find(([owner, name]) => path.endsWith(name) && importer.includes(`/${owner}/`));
      return entry && { path: entry[1].replace(/\.mjs$/, ""), namespace: "left-out", pluginData: entry[2] };
    });
    esbuild.onLoad({ filter: /./, namespace: "left-out" }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: ".",
    }));
    // Three parts of lodash, which only match secretlint's lists of allowed secrets. Ours allows none.
    esbuild.onLoad({ filter: /secretlint-rule-preset-recommend.module.index-Cq/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("= requireRegexpStringMatcher();", "= { matchPatterns: () => [] };"),
    }));
  },
};

/** A run with no policy file reads no YAML before it edits some, so the parser is a file that is loaded on first use. */
const yamlOnDemand = {
  name: "yaml-on-demand",
  setup(esbuild) {
    const getters = Object.keys(yaml).map((name) => `get ${name}() { return require("./yaml.cjs").${name}; }`);
    esbuild.onResolve({ filter: /^yaml$/ }, ({ path }) => ({ path, namespace: "on-demand" }));
    esbuild.onResolve({ filter: /yaml\.cjs$/ }, ({ path }) => ({ path, external: true }));
    esbuild.onLoad({ filter: /./, namespace: "on-demand" }, () => ({
      contents: `module.exports = { ${getters.join()} };`,
    }));
  },
};

/** Compiling a parser for each schema costs more than it saves in one run. */
const ZOD_SETTINGS = "globalThis.__zod_globalConfig??={jitless:true};";
/** Some libraries are CommonJS. */
const REQUIRE = "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);";
const OWN_URL = "const __url=require('node:url').pathToFileURL(module.filename).href;";

/**
 * Node starts CommonJS sooner, on each thread, but esbuild splits only ES modules. So the Action's files are converted
 * afterwards. The comments that name each source file are marked as legal ones, which keeps them.
 */
function asCommonJs(code) {
  return transformSync(code.replace(/^\/\/ (?=src\/|node_modules\/|left-out:)/gm, "//! "), {
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url" },
    banner: `"use strict";${code.includes("import.meta.url") ? OWN_URL : ""}`,
    legalComments: "inline",
  }).code;
}

const shared = {
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  outExtension: { ".js": ".cjs" },
  banner: { js: ZOD_SETTINGS },
  // Its ES module build, from which what is unused can be dropped.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  loader: { ".md": "text" },
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "warning",
  plugins: [leaveOut],
};

// The Action and the CLI share no file, so that no chunk of the Action's can hold the CLI's command executor.
const results = await Promise.all([
  build({
    ...shared,
    entryPoints: ["src/action/main.ts", "src/action/post.ts", "src/action/reader-thread.ts"],
    chunkNames: "action/[name]-[hash]",
    plugins: [leaveOut, yamlOnDemand],
  }),
  build({ ...shared, entryPoints: { "action/yaml": shared.alias.yaml } }),
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts" },
    chunkNames: "cli/[name]-[hash]",
    outExtension: { ".js": ".mjs" },
    banner: { js: REQUIRE + ZOD_SETTINGS },
  }),
]);
for (const name of ["action", "cli", "cli.mjs"]) rmSync(join(outdir, name), { recursive: true, force: true });
for (const { path, text } of results.flatMap(({ outputFiles }) => outputFiles)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, path.endsWith(".cjs") ? asCommonJs(text) : text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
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

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import MarkdownIt from "markdown-it";
import { parseAllDocuments } from "yaml";
import { ROOT } from "../rig/index.ts";

export const SHA = "0123456789abcdef0123456789abcdef01234567";
export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const tokensOf = (path) => new MarkdownIt({ html: true }).parse(read(path), {});

export const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)));

export const PAGES = ["README.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];

/** A map is a policy unless it shows that it is something else, so that a misspelt key cannot hide one. */
function kindOf(data) {
  if (data?.on && data.jobs) return "workflow";
  if (Array.isArray(data) || ["jobs", "steps", "with", "permissions", "env"].some((key) => data?.[key])) return "part";
  return ["apiVersion", "aliases", "expect", "incident", "commits"].some((key) => data?.[key]) ? "other" : "policy";
}

const blocks = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter(({ type, info }) => type === "fence" && /^ya?ml\b/.test(info))
    .map(({ content, map }) => ({ name: `${page}:${map[0] + 1}`, text: content })),
);
// The cases under examples/evals are loaded, policies and all, by the tests of eval.
const files = [...filesIn("examples"), ...filesIn(".github")]
  .filter((path) => /\.ya?ml$/.test(path) && !path.startsWith("examples/evals/"))
  .map((name) => ({ name, text: read(name) }));

/** All the YAML that a reader might copy, with a SHA in place of the placeholder. */
export const SAMPLES = [...blocks, ...files].map(({ name, text }) => {
  const documents = parseAllDocuments(text);
  const errors = documents.flatMap((document) => document.errors);
  const data = errors.length > 0 ? null : documents[0]?.toJS();
  return { name, text: text.replaceAll("COMMIT_SHA", SHA), data, errors, kind: kindOf(data) };
});

export const samplesOf = (...kinds) => SAMPLES.filter(({ kind }) => kinds.includes(kind));

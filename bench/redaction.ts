// What the redactor masks in the configuration files of real repositories. A masked line cannot be read or edited.
// Usage: npm run bench:redaction -- FOLDER_OF_CLONES [--list]
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createRedactor, type Span } from "../src/redact/redact.ts";

const CONFIGURATION =
  /(?:\.(?:ya?ml|json5?|jsonnet|libsonnet|tf|tfvars|hcl|toml|ini|cfg|conf|properties|xml|sh|j2|tpl)|Dockerfile)$/;
const SHOWN_CHARS = 80;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
const [folder] = positionals;
if (!folder) throw new Error("Usage: npm run bench:redaction -- FOLDER_OF_CLONES [--list]");

function configurationFiles(clone: string): string[] {
  const paths = execFileSync("git", ["-C", clone, "ls-files", "-z"], { encoding: "utf8", maxBuffer: 2 ** 28 });
  const isFile = (path: string): boolean => lstatSync(join(clone, path), { throwIfNoEntry: false })?.isFile() ?? false;
  return paths.split("\0").filter((path) => CONFIGURATION.test(path) && isFile(path));
}

/** The start of the masked text, after what stands before it on its line. */
function describe(text: string, { start, end }: Span): string {
  const lines = text.slice(0, start).split("\n");
  const before = lines.at(-1)?.trimStart().slice(-SHOWN_CHARS);
  return `${lines.length}: ${before}«${text.slice(start, end).slice(0, SHOWN_CHARS)}»`;
}

const { spans } = createRedactor();
const rows: Record<string, { files: number; lines: number; "masked files": number; "masked values": number }> = {};
for (const name of readdirSync(folder).filter((entry) => existsSync(join(folder, entry, ".git")))) {
  for (const path of configurationFiles(join(folder, name))) {
    const text = readFileSync(join(folder, name, path), "utf8");
    const found = spans(text);
    if (values.list) for (const span of found) console.log(`${name}/${path}:${describe(text, span)}`);
    for (const key of [name, "all"]) {
      rows[key] ??= { files: 0, lines: 0, "masked files": 0, "masked values": 0 };
      rows[key].files++;
      rows[key].lines += text.split("\n").length;
      rows[key]["masked files"] += Math.min(found.length, 1);
      rows[key]["masked values"] += found.length;
    }
  }
}
const { all, ...clones } = rows;
console.table({ ...clones, all });

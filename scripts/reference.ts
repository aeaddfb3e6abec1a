// Writes the policy's schema, and each <!-- generated: NAME --> block in the docs.
// With --check it writes nothing.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import { describeTool } from "../src/gate/tool.ts";
import { DEFAULT_POLICY_PATH, NOT_EDITABLE_BY_DEFAULT, PROTECTED, SECRET_FILES } from "../src/policy/path-lists.ts";
import { parsePolicy, policySchema } from "../src/sources/policy.ts";
import { BUILT_IN_TOOLS } from "../src/sources/toolset.ts";
import { MODE_PERMISSIONS } from "../src/workflows/permissions.ts";

type Schema = z.core.JSONSchema.JSONSchema;
type Declared = Record<string, { description: string; default?: string }>;

const code = (text: string): string => `\`${text}\``;
const codes = (texts: string[]): string => texts.map(code).join(", ");

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

function childrenOf({ properties = {}, additionalProperties }: Schema): [string, Schema][] {
  const named = typeof additionalProperties === "object" && additionalProperties.properties;
  return Object.entries(named ? { NAME: additionalProperties } : properties) as [string, Schema][];
}

function kindOf(schema: Schema): string {
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return codes(values.map(String));
  return { array: "list", object: "map", string: "text" }[String(schema.type)] ?? String(schema.type);
}

function keyRows(schema: Schema, prefix = ""): string[][] {
  return childrenOf(schema).flatMap(([key, child]) => {
    const unset = schema.required?.includes(key) ? "required" : "";
    const fallback =
      child.default === undefined ? unset : code(JSON.stringify(child.default).replace(/^"(.+)"$/, "$1"));
    const own = child.description ? [[code(prefix + key), kindOf(child), fallback, child.description]] : [];
    return [...own, ...keyRows(child, `${prefix}${key}.`)];
  });
}

function toolRows(): string[][] {
  // Some descriptions list what the policy allows.
  const example = {
    sources: { kubernetes: { namespaces: ["shop"] }, probes: { storefront: "https://shop.example/health" } },
    deployments: { "shop/checkout": { min: 1, max: 10 } },
  };
  const policy = parsePolicy(JSON.stringify(example), DEFAULT_POLICY_PATH);
  return BUILT_IN_TOOLS.map((tool) => {
    const { properties = {}, required = [] } = z.toJSONSchema(tool.args, { io: "input" });
    const args = Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`));
    return [code(tool.name), tool.risk, codes(args), describeTool(tool, policy)];
  });
}

const schema = z.toJSONSchema(policySchema, { io: "input", target: "draft-7" });
const action: { inputs: Declared; outputs: Declared } = parse(readFileSync("action.yml", "utf8"));
const scopes = [...new Set(Object.values(MODE_PERMISSIONS).flatMap(Object.keys))];

const blocks: Record<string, Record<string, string>> = {
  "docs/action.md": {
    inputs: table(
      ["Input", "Default", "Meaning"],
      Object.entries(action.inputs).map(([name, input]) => [
        code(name),
        input.default ? code(input.default) : "",
        input.description,
      ]),
    ),
    outputs: table(
      ["Output", "Meaning"],
      Object.entries(action.outputs).map(([name, { description }]) => [code(name), description]),
    ),
    permissions: table(
      ["Mode", ...scopes.map(code)],
      Object.entries(MODE_PERMISSIONS).map(([mode, levels]) => [code(mode), ...scopes.map((key) => levels[key] ?? "")]),
    ),
  },
  "docs/policy.md": {
    keys: table(["Key", "Kind", "Default", "Meaning"], keyRows(schema)),
    secret: codes(SECRET_FILES),
    protected: table(
      ["A file that is", "Names"],
      Object.entries(PROTECTED).map(([kind, globs]) => [kind, codes(globs)]),
    ),
    "left-out": codes(NOT_EDITABLE_BY_DEFAULT),
  },
  "docs/tools.md": { tools: table(["Tool", "Risk", "Arguments", "What the model is told"], toolRows()) },
};

function filled(path: string): string {
  return Object.entries(blocks[path] ?? {}).reduce(
    (text, [name, body]) => {
      const block = new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end -->)`);
      if (!block.test(text)) throw new Error(`${path} has no generated block named ${name}`);
      return text.replace(block, (_, start, end) => `${start}\n${body}\n${end}`);
    },
    readFileSync(path, "utf8"),
  );
}

const wanted = {
  "policy.schema.json": `${JSON.stringify({ title: "runbook-gate policy", ...schema }, null, 2)}\n`,
  ...Object.fromEntries(Object.keys(blocks).map((path) => [path, filled(path)])),
};
for (const [path, text] of Object.entries(wanted)) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale. Run: npm run reference`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}

import { readFileSync } from "node:fs";
import * as z from "zod";
import { messageOf, SettingsError } from "../core/errors.ts";
import { toQuery } from "../runbooks/query.ts";
import { indexRunbooks, type Match, type RunbookFile } from "../runbooks/search.ts";
import { readFolder } from "./runbook-folder.ts";

const QueryLine = z.looseObject({
  id: z.union([z.string(), z.number()], "expected a string or a number"),
  title: z.string().nullish(),
  body: z.string().nullish(),
});

/** `runbooks search`: shows what an incident would find in a plain folder. */
export function searchRunbooks(
  query: string | undefined,
  options: { dir: string; queries?: string; top: number; json?: boolean },
  print: (text: string) => void,
  warn: (text: string) => void,
): void {
  const { dir, top } = options;
  if ((query === undefined) === (options.queries === undefined)) {
    throw new SettingsError("Give either a query or --queries FILE.jsonl.");
  }
  if (query?.trim() === "") throw new SettingsError("The query is empty. Give an alert's name or a symptom.");
  if (!Number.isInteger(top) || top < 1) throw new SettingsError("--top must be a whole number, 1 or more.");
  const queries = options.queries === undefined ? [] : readQueries(options.queries);
  const index = indexRunbooks(readRunbooks(dir, warn));
  if (query === undefined && queries.length === 0) warn(`There are no queries in ${options.queries}.`);
  if (index.size === 0) warn(`No runbooks were found: there are no .md, .mdx, .rst or .adoc files in ${dir}.`);
  for (const { id, title, body } of queries) {
    const matches = index.search(toQuery(title ?? "", body ?? ""), top);
    print(JSON.stringify({ id, results: matches.map(({ path, anchor, score }) => ({ path, anchor, score })) }));
  }
  if (query === undefined) return;
  const [title = "", ...body] = query.trim().split("\n");
  const results = index.search(toQuery(title, body.join("\n")), top);
  if (options.json) print(JSON.stringify({ results }));
  else if (results.length === 0) print(`No runbook matched (${index.size} searched).`);
  else for (const line of results.flatMap(describe)) print(line);
}

function readRunbooks(dir: string, warn: (text: string) => void): RunbookFile[] {
  try {
    return readFolder(dir, warn);
  } catch (error) {
    throw new SettingsError(`--dir must be a folder of runbooks: ${messageOf(error)}`);
  }
}

function describe({ path, anchor, title, weak, why }: Match, at: number): string[] {
  const place = anchor === null ? path : `${path}#${anchor}`;
  return [`${at + 1}. ${place}  ${title}`, `   ${weak ? "weak match: " : ""}${why}`];
}

export function readQueries(file: string): z.infer<typeof QueryLine>[] {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new SettingsError(`--queries must be a UTF-8 file, and ${file} cannot be read as one: ${messageOf(error)}`);
  }
  return text.split("\n").flatMap((line, at) => {
    if (line.trim() === "") return [];
    try {
      const query = QueryLine.parse(JSON.parse(line));
      if (query.title === undefined && query.body === undefined) throw new Error("it has no title and no body");
      return [query];
    } catch (error) {
      const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
      const cause = issue ? [...issue.path, issue.message].join(": ") : messageOf(error);
      throw new SettingsError(`${file}, line ${at + 1}: ${cause}. Write one {"id", "title", "body"} object a line.`);
    }
  });
}

import * as z from "zod";
import { didYouMean, nearest } from "../core/nearest.ts";

export type KeyPath = readonly PropertyKey[];

const KINDS: Record<string, string> = {
  array: "a list, such as [a, b]",
  object: "a set of key: value lines",
  record: "a set of key: value lines",
  boolean: "true or false",
  int: "a whole number",
  number: "a number, without quotes or a unit",
  string: "text (put quotes around it)",
};

/** A sentence, with the keys that lead to its place. */
export type Explained = [keys: KeyPath, problem: string];

/** The first fault in a policy file. */
export function explain(issues: z.core.$ZodIssue[], schema: z.ZodType): Explained {
  return explainAll(issues, schema)[0] ?? [[], "the file is not a policy."];
}

export function explainAll(issues: z.core.$ZodIssue[], schema: z.ZodType): Explained[] {
  // A misspelt key also shows up as a missing one, and the misspelling is the cause, so it comes first.
  const unknown = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? issue.keys.map((key) => unknownKey(schema, issue.path, key)) : [],
  );
  return [...unknown, ...issues.filter(({ code }) => code !== "unrecognized_keys").map(wrongValue)];
}

function unknownKey(schema: z.ZodType, parents: KeyPath, key: string): Explained {
  return [[...parents, key], `unknown key "${dotted([...parents, key])}". ${suggestKey(schema, parents, key)}`];
}

function wrongValue(issue: z.core.$ZodIssue): Explained {
  const subject = issue.path.length > 0 ? `"${dotted(issue.path)}"` : "the file";
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return [issue.path, `${subject} is missing.`];
      return [issue.path, `${subject} must be ${KINDS[issue.expected] ?? issue.expected}.`];
    case "invalid_value":
      return [issue.path, `${subject} must be ${issue.values.join(" or ")}.`];
    case "invalid_key":
      return [issue.path, `${subject} ${issue.issues[0]?.message}.`];
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return [issue.path, `${subject} cannot be empty.`];
      return [issue.path, `${subject} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`];
    case "too_big":
      return [
        issue.path,
        `${subject} must be at most ${issue.maximum}${issue.origin === "string" ? " characters" : ""}.`,
      ];
    default:
      return [issue.path, `${subject} ${issue.message}.`];
  }
}

function dotted(keys: KeyPath): string {
  return keys.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i > 0 ? "." : ""}${String(key)}`)).join("");
}

function suggestKey(schema: z.ZodType, parents: KeyPath, key: string): string {
  const keysAt = (keys: KeyPath): string[] => keysOf(schema, keys);
  const siblings = keysAt(parents);
  if (!nearest(key, siblings)) {
    // The right key at the wrong depth is a slip of indentation.
    if (keysAt([]).includes(key)) return "It belongs at the top level: remove its indentation.";
    const home = keysAt([]).find((section) => keysAt([section]).includes(key));
    if (home) return `It belongs under "${home}".`;
  }
  return didYouMean(key, siblings);
}

function keysOf(root: z.ZodType, keys: KeyPath): string[] {
  let schema: unknown = root;
  for (const key of keys) {
    if (schema instanceof z.ZodObject) schema = schema.shape[String(key)];
    else if (schema instanceof z.ZodRecord) schema = schema.valueType;
    while (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
      schema = schema.unwrap();
    }
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

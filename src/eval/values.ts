import { loadYaml } from "../core/yaml.ts";
import { isWithin } from "./quantity.ts";
import type { ExpectedValue } from "./schema.ts";

/** Why a file's resulting text does not hold the expected value, or null if it does. Every occurrence must be right. */
export function whyWrongValue({ file, key, match, is, min, max }: ExpectedValue, text: string | null): string | null {
  if (text === null) return `${file} would not exist`;
  const found = match ? [...text.matchAll(match)].map(([whole, group]) => group ?? whole) : valuesAt(key ?? [], text);
  const subject = match ? `/${match.source}/` : key?.join(".");
  if (found.length === 0) return `${file} would have no ${subject}`;

  const isRight = (value: string): boolean =>
    is ? is.some((right) => right === value) : !(min || max) || isWithin(value, min, max);
  const wrong = found.find((value) => !isRight(value));
  const wanted = is?.join(" or ") ?? [min && `at least ${min}`, max && `at most ${max}`].filter(Boolean).join(" and ");
  return wrong === undefined ? null : `${subject} in ${file} would be ${wrong}, not ${wanted}`;
}

/** JSON is YAML too. The failsafe schema leaves each value as the text that was typed. */
function valuesAt(keys: string[], text: string): string[] {
  return loadYaml(text, { schema: "failsafe", merge: true }).documents.flatMap((document) => {
    const value = document.errors.length > 0 ? undefined : keys.reduce(childOf, document.toJS());
    return value === undefined ? [] : [typeof value === "string" ? value : JSON.stringify(value)];
  });
}

/** In a list, a key is a position or an item's `name`, as in a container's `env`. */
function childOf(parent: unknown, key: string): unknown {
  if (typeof parent !== "object" || parent === null) return undefined;
  if (Object.hasOwn(parent, key)) return Reflect.get(parent, key);
  return Array.isArray(parent) ? parent.find((item) => childOf(item, "name") === key) : undefined;
}

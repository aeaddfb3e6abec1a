import { createHash } from "node:crypto";

/** RFC 8785 from its text, without the product's library: keys in UTF-16 order, and ECMAScript's scalars. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(",")}}`;
}

export function independentHash(value: unknown): string {
  return createHash("sha256").update(canonical(value)).digest("hex");
}

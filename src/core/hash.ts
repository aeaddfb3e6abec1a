import { createHash } from "node:crypto";
import canonicalize from "canonicalize";

/** The hex SHA-256 of a JSON value in RFC 8785 form, so that any language can compute it again. */
export function hashOf(value: unknown): string {
  return createHash("sha256")
    .update(canonicalize(value) ?? "")
    .digest("hex");
}

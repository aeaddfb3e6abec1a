import * as z from "zod";
import { Refusal } from "../../core/errors.ts";
import type { Rules } from "../tool.ts";

export const filePath = z.string().max(1000);
export const commitId = z.string().regex(/^[0-9a-fA-F]{4,64}$/, "must be a commit id in hex, as list_commits shows it");

export function requireReadable(path: string, { paths }: Rules): void {
  const why = paths.whyUnreadable(path);
  if (why) throw new Refusal(`${path} ${why}`);
}

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FileVersion } from "../core/effect.ts";
import type { Repository } from "./repository.ts";

/** Git's own three-way merge of [ours, base, theirs], on copies outside the repository. Null for a conflict. */
export async function mergeFile({ git }: Repository, versions: FileVersion[]): Promise<Buffer | null> {
  const folder = await mkdtemp(join(tmpdir(), "runbook-gate-"));
  try {
    const files = versions.map((_, i) => join(folder, String(i)));
    await Promise.all(versions.map(({ bytes }, i) => writeFile(join(folder, String(i)), bytes)));
    return await git(["merge-file", "--stdout", "--quiet", ...files]).catch(() => null);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

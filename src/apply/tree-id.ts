import { createHash } from "node:crypto";
import type { FileChange } from "../core/effect.ts";
import { fieldsOf, type Git } from "../git/git.ts";
import type { TreeEntry } from "../git/repository.ts";

const FOLDER = "40000";

/** The id that a tree would have after these changes, worked out without writing an object. Null if it is empty. */
export async function treeIdAfter(
  git: Git,
  tree: string | undefined,
  changes: Pick<FileChange, "path" | "after">[],
): Promise<string | null> {
  const entries = new Map<string, TreeEntry>();
  for (const field of tree ? fieldsOf(await git(["ls-tree", "-z", tree])) : []) {
    const [, mode = "", oid = "", name = ""] = /^0?(\d+) \w+ (\w+)\t(.*)$/s.exec(field) ?? [];
    entries.set(name, { mode, oid });
  }
  for (const name of new Set(changes.map(({ path }) => path.split("/", 1)[0] ?? ""))) {
    const below = changes
      .filter(({ path }) => path.startsWith(`${name}/`))
      .map(({ path, after }) => ({ path: path.slice(name.length + 1), after }));
    const file = changes.find(({ path }) => path === name)?.after;
    const folder = entries.get(name)?.mode === FOLDER ? entries.get(name)?.oid : undefined;
    const oid = file ? objectId("blob", file.bytes) : below.length > 0 && (await treeIdAfter(git, folder, below));
    if (oid) entries.set(name, { mode: file?.mode ?? FOLDER, oid });
    else entries.delete(name);
  }
  // Git sorts by bytes, with a slash after a folder's name.
  const key = ([name, { mode }]: [string, TreeEntry]): Buffer => Buffer.from(mode === FOLDER ? `${name}/` : name);
  const rows = [...entries]
    .sort((a, b) => Buffer.compare(key(a), key(b)))
    .flatMap(([name, { mode, oid }]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(oid, "hex")]);
  return rows.length > 0 ? objectId("tree", Buffer.concat(rows)) : null;
}

function objectId(type: "blob" | "tree", content: Buffer): string {
  return createHash("sha1").update(`${type} ${content.length}\0`).update(content).digest("hex");
}

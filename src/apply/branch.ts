import { isUtf8 } from "node:buffer";
import * as z from "zod";
import type { FileChange } from "../core/effect.ts";
import { isOnFirstParentHistory } from "../git/history.ts";
import { mergeFile } from "../git/merge.ts";
import type { Repository } from "../git/repository.ts";
import { answered } from "../github/error.ts";
import type { ApplyClient } from "./routes.ts";
import { treeIdAfter } from "./tree-id.ts";

const object = z.object({ sha: z.string().min(1) });
const reference = z.object({ object });
const commitReply = z.object({ tree: object, parents: z.array(object) });

/** One commit on the repository's pinned commit. Nothing shows until a ref points to it. */
export async function createCommit(
  github: ApplyClient,
  repository: Repository,
  changes: FileChange[],
  message: string,
): Promise<string> {
  const tree = await createTree(github, repository, changes);
  const commit = { message, tree, parents: [repository.commit] };
  return (await github.write("POST /repos/{owner}/{repo}/git/commits", commit, object)).sha;
}

async function createTree(github: ApplyClient, { git, commit }: Repository, changes: FileChange[]): Promise<string> {
  const tree = [];
  for (const { path, before, after } of changes) {
    const entry = { path, mode: (after ?? before)?.mode, type: "blob" };
    if (!after) tree.push({ ...entry, sha: null });
    else if (isUtf8(after.bytes) && after.bytes.length > 0) tree.push({ ...entry, content: after.bytes.toString() });
    else {
      const blob = { content: after.bytes.toString("base64"), encoding: "base64" };
      tree.push({ ...entry, sha: (await github.write("POST /repos/{owner}/{repo}/git/blobs", blob, object)).sha });
    }
  }
  const baseTree = (await git(["rev-parse", `${commit}^{tree}`])).toString().trim();
  return (await github.write("POST /repos/{owner}/{repo}/git/trees", { base_tree: baseTree, tree }, object)).sha;
}

/** Makes the branch unless it exists, and returns the commit that it points to. It is never moved. */
export async function createBranch(github: ApplyClient, branch: string, sha: string): Promise<string> {
  const find = (): Promise<z.infer<typeof reference> | undefined> =>
    github.get("GET /repos/{owner}/{repo}/git/ref/{+ref}", { ref: `heads/${branch}` }, reference).catch(unlessMissing);
  try {
    const ref = { ref: `refs/heads/${branch}`, sha };
    return (await github.write("POST /repos/{owner}/{repo}/git/refs", ref, reference, find)).object.sha;
  } catch (error) {
    const existing = answered(error, 422, /Reference already exists/i) ? await find() : undefined;
    if (!existing) throw error;
    return existing.object.sha;
  }
}

/** Whether `tip` is one commit on the base branch that makes exactly these changes. */
export async function holdsOnly(
  github: ApplyClient,
  repository: Repository,
  tip: string,
  changes: FileChange[],
): Promise<boolean> {
  const commit = await github
    .get("GET /repos/{owner}/{repo}/git/commits/{commit_sha}", { commit_sha: tip }, commitReply)
    .catch(unlessMissing);
  if (!commit) return false;
  const { tree, parents } = commit;
  const [parent] = parents;
  if (!parent || parents.length > 1 || !(await isOnFirstParentHistory(repository, parent.sha))) return false;
  const earlier = await Promise.all(changes.map((change) => carriedTo(repository.at(parent.sha), change)));
  return (
    earlier.every((change) => change !== null) && (await treeIdAfter(repository.git, parent.sha, earlier)) === tree.sha
  );
}

/** The same change on another commit's version of its file, in which other lines may differ. Null if it does not fit. */
async function carriedTo(other: Repository, change: FileChange): Promise<Pick<FileChange, "path" | "after"> | null> {
  const { path, before, after } = change;
  const entry = (await other.entries()).get(path);
  if (!entry || !before) return entry || before ? null : change;
  const [bytes] = await other.blobs([entry.oid]);
  if (!Buffer.isBuffer(bytes)) return null;
  if (bytes.equals(before.bytes)) return change;
  const merged = after && (await mergeFile(other, [{ mode: entry.mode, bytes }, before, after]));
  return merged && { path, after: { mode: entry.mode, bytes: merged } };
}

function unlessMissing(error: unknown): undefined {
  if (!answered(error, 404)) throw error;
}

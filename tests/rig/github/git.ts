import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { HttpError, type Routes, Violation } from "../http.ts";
import type { Repository } from "../repository.ts";
import { found, guarded, REPO } from "./api.ts";
import { type GitHubState, WEB_URL } from "./state.ts";

const sha = z.string().regex(/^[0-9a-f]{40}$/);
const blobSchema = z.strictObject({ content: z.string(), encoding: z.enum(["utf-8", "base64"]).default("utf-8") });
const entrySchema = z
  .strictObject({
    path: z.string().refine((path) => !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(path), "malformed path component"),
    mode: z.enum(["100644", "100755", "120000"]),
    type: z.literal("blob").optional(),
    sha: sha.nullable().optional(),
    content: z.string().optional(),
  })
  .refine((entry) => (entry.sha === undefined) !== (entry.content === undefined), "Supply either sha or content");
const treeSchema = z.strictObject({ base_tree: sha.optional(), tree: z.array(entrySchema).min(1) });
// No author or committer: with either, GitHub would not sign a bot's commit.
const commitSchema = z.strictObject({ message: z.string().min(1), tree: sha, parents: z.array(sha).default([]) });
const refSchema = z.strictObject({ ref: z.string().startsWith("refs/heads/"), sha });

export function gitRoutes(state: GitHubState, remote: Repository): Routes {
  let lastCommitTime = 0;

  /** An object never changes or goes away, so git is asked about each at most once. */
  const typeById = new Map<string, string | undefined>();

  function made(type: string, id: string): string {
    typeById.set(id, type);
    return id;
  }

  function write(args: string[], input: string | Buffer, env?: Record<string, string>): string {
    return remote.run(args, { input, env }).toString().trim();
  }

  function writeBlob(content: string | Buffer): string {
    return made("blob", remote.store("blob", content));
  }

  function existing(id: string, ...types: string[]): string {
    typeById.set(id, typeById.get(id) ?? remote.find(id)?.type);
    if (!types.includes(typeById.get(id) ?? "")) throw new Violation(422, `${id} is not a valid ${types[0]}`);
    return id;
  }

  function commitJson({ sha, tree, parents, message, date }: ReturnType<Repository["show"]>) {
    const links = { tree: { sha: made("tree", tree) }, parents: parents.map((sha) => ({ sha })) };
    return { sha: made("commit", sha), message, ...links, committer: { date }, html_url: `${WEB_URL}/commit/${sha}` };
  }

  return {
    [`POST ${REPO}/git/blobs`]: guarded(state, "contents", ({ body }) => {
      const { content, encoding } = blobSchema.parse(body);
      return { status: 201, json: { sha: writeBlob(Buffer.from(content, encoding)) } };
    }),
    [`POST ${REPO}/git/trees`]: guarded(state, "contents", ({ body }) => {
      const { base_tree, tree } = treeSchema.parse(body);
      const entries = tree.map(({ path, mode, sha, content = "" }) => {
        if (sha !== null) return `${mode} ${sha ? existing(sha, "blob") : writeBlob(content)}\t${path}\0`;
        if (!base_tree || !remote.find(`${base_tree}:${path}`)) throw new Violation(422, "GitRPC::BadObjectState");
        return `0 ${"0".repeat(40)}\t${path}\0`;
      });
      const env = { GIT_INDEX_FILE: join(remote.dir, "api-index") };
      rmSync(env.GIT_INDEX_FILE, { force: true });
      if (base_tree) write(["read-tree", existing(base_tree, "tree", "commit")], "", env);
      write(["update-index", "-z", "--index-info"], entries.join(""), env);
      return { status: 201, json: { sha: made("tree", write(["write-tree"], "", env)), truncated: false } };
    }),
    [`POST ${REPO}/git/commits`]: guarded(state, "contents", ({ body }, { user }) => {
      const { message, tree, parents } = commitSchema.parse(body);
      // The clock always moves, so a commit that is sent again gets a new id.
      lastCommitTime = Math.max(lastCommitTime + 1, Math.floor(Date.now() / 1000));
      if (message.includes("\0")) throw new Violation(422, "A commit message may not hold a NUL");
      const header = [
        `tree ${existing(tree, "tree")}`,
        ...parents.map((id) => `parent ${existing(id, "commit")}`),
        ...["author", "committer"].map((role) => `${role} ${user.login} <author@example.com> ${lastCommitTime} +0000`),
      ];
      const sha = remote.store("commit", `${header.join("\n")}\n\n${message}`);
      const date = new Date(lastCommitTime * 1000).toISOString().replace(".000", "");
      return { status: 201, json: commitJson({ sha, tree, parents, message, date }) };
    }),
    [`GET ${REPO}/git/commits/{commit_sha}`]: guarded(state, "contents", ({ params }) => ({
      json: commitJson(remote.show(found(remote.find(`${sha.parse(params.commit_sha)}^{commit}`)).sha)),
    })),
    [`POST ${REPO}/git/refs`]: guarded(state, "contents", ({ body }) => {
      const { ref, sha } = refSchema.parse(body);
      if (remote.find(ref)) throw new HttpError(422, "Reference already exists");
      if (state.rulesetRejectsBranches) {
        throw new HttpError(422, `Repository rule violations found\n\n${state.rulesetRejectsBranches}\n\n`);
      }
      existing(sha, "commit");
      try {
        remote.git("update-ref", ref, sha, "");
      } catch {
        throw new HttpError(422, "Reference update failed");
      }
      return { status: 201, json: { ref, object: { type: "commit", sha } } };
    }),
    [`GET ${REPO}/git/ref/{ref}`]: guarded(state, "contents", ({ params }) => ({
      json: { ref: `refs/${params.ref}`, object: found(remote.find(`refs/${params.ref}`)) },
    })),
    [`GET ${REPO}/branches/{branch}`]: guarded(state, "contents", ({ params: { branch = "" } }) => {
      const { sha } = found(remote.find(`refs/heads/${branch}`));
      return { json: { name: branch, commit: { sha }, protected: state.protectedBranches.includes(branch) } };
    }),
  };
}

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

/** `null` deletes. With mode 160000, `content` is a submodule's commit id. */
export type FileSpec = string | Buffer | null | { content: string | Buffer; mode: string } | { symlink: string };

export interface CommitSpec {
  message: string;
  files: Record<string, FileSpec>;
  date?: string | Date;
}

const LOADED_AT = Math.floor(Date.now() / 1000);

/** Counted from one moment per process, so that equal commits get equal ids in every repository. */
export function minutesAgo(minutes: number): string {
  return new Date((LOADED_AT - minutes * 60) * 1000).toISOString().replace(".000", "");
}

/** Readable by other users, for the tests that drop root. */
export function makeFolder(name: string): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), `runbook-gate-${name}-`)));
  chmodSync(dir, 0o755);
  return dir;
}

const PERSON = { name: "Test Author", email: "author@example.com" };
const GIT_ENV = {
  PATH: process.env.PATH,
  LC_ALL: "C",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_ALLOW_PROTOCOL: "file",
  GIT_DEFAULT_REF_FORMAT: "files",
  GIT_AUTHOR_NAME: PERSON.name,
  GIT_AUTHOR_EMAIL: PERSON.email,
  GIT_COMMITTER_NAME: PERSON.name,
  GIT_COMMITTER_EMAIL: PERSON.email,
};

function data(content: string | Buffer): (string | Buffer)[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
}

function fileCommand(path: string, file: FileSpec): (string | Buffer)[] {
  const quoted = `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  if (file === null) return [`D ${quoted}\n`];
  if (typeof file === "string" || Buffer.isBuffer(file)) return fileCommand(path, { content: file, mode: "100644" });
  if ("symlink" in file) return fileCommand(path, { content: file.symlink, mode: "120000" });
  if (file.mode === "160000") return [`M 160000 ${file.content} ${quoted}\n`];
  return [`M ${file.mode} inline ${quoted}\n`, ...data(file.content)];
}

/** Makes a new copy each time. */
export type Template = () => Repository;

export class Repository {
  readonly dir: string;
  readonly #bare: boolean;

  constructor(dir: string, bare = false) {
    this.dir = dir;
    this.#bare = bare;
  }

  run(args: string[], { input, env }: { input?: string | Buffer; env?: Record<string, string> } = {}): Buffer {
    const options = { cwd: this.dir, input, env: { ...GIT_ENV, ...env }, maxBuffer: 2 ** 30 };
    return execFileSync("git", args, { ...options, stdio: "pipe" });
  }

  /** Runs git and returns its trimmed output. */
  git(...args: string[]): string {
    return this.run(args).toString().trim();
  }

  head(ref = "HEAD"): string {
    return this.git("rev-parse", "--verify", ref);
  }

  #gitPath(name: string): string {
    return join(this.dir, this.#bare ? "" : ".git", name);
  }

  /** One of git's own files, or empty. Reading it is far cheaper than starting git. */
  #gitFile(name: string): string {
    const path = this.#gitPath(name);
    return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8").trim() : "";
  }

  /** Empty when HEAD is detached. */
  currentBranch(): string {
    return /^ref: refs\/heads\/(.+)/.exec(this.#gitFile("HEAD"))?.[1] ?? this.git("branch", "--show-current");
  }

  /** The object that a name or an id stands for, if there is one. */
  find(name: string): { sha: string; type: string } | undefined {
    if (/^refs\/heads(\/[\w-]+)+$/.test(name) && this.#gitFile("HEAD")) {
      const sha = this.#gitFile(name) || new RegExp(`^(\\w+) ${name}$`, "m").exec(this.#gitFile("packed-refs"))?.[1];
      return sha ? { sha, type: "commit" } : undefined;
    }
    const line = this.run(["cat-file", "--batch-check"], { input: `${name}\n` }).toString();
    const [, sha, type] = /^([0-9a-f]{40}) (\w+) \d+\n$/.exec(line) ?? [];
    return sha && type ? { sha, type } : undefined;
  }

  /** Stores an object as `git hash-object -w` would, and returns its id. */
  store(type: "blob" | "commit", content: string | Buffer): string {
    const object = Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
    const id = createHash("sha1").update(object).digest("hex");
    const path = this.#gitPath(join("objects", id.slice(0, 2), id.slice(2)));
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, deflateSync(object));
    return id;
  }

  /** Adds commits to a branch, and returns the last one's id. */
  commit(commits: CommitSpec | CommitSpec[], branch = "main"): string {
    const ref = `refs/heads/${branch}`;
    const parent = this.find(ref)?.sha;
    const stream = [commits]
      .flat()
      .flatMap(({ message, files, date = minutesAgo(10) }, index) => [
        `commit ${ref}\n`,
        `committer ${PERSON.name} <${PERSON.email}> ${Math.floor(new Date(date).getTime() / 1000)} +0000\n`,
        ...data(`${message}\n`),
        index === 0 && parent ? `from ${parent}\n` : "",
        ...Object.entries(files).flatMap(([path, file]) => fileCommand(path, file)),
      ]);
    this.run(["fast-import", "--quiet"], { input: Buffer.concat(stream.map((part) => Buffer.from(part))) });
    if (!this.#bare && this.currentBranch() === branch) this.git("reset", "--hard", "--quiet");
    return this.find(ref)?.sha ?? this.head(ref);
  }

  branch(name: string, from = "HEAD"): void {
    this.git("branch", name, from);
  }

  branches(): string[] {
    return this.git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split("\n").filter(Boolean);
  }

  /** Merges into the checked-out branch, always with a merge commit. Needs a work tree. */
  merge(branch: string, message = `Merge branch '${branch}'`, date = minutesAgo(10)): string {
    const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    this.run(["merge", "--no-ff", "--quiet", "-m", message, branch], { env });
    return this.head();
  }

  bytes(ref: string, path: string): Buffer {
    return this.run(["cat-file", "blob", `${ref}:${path}`]);
  }

  read(ref: string, path: string): string {
    return this.bytes(ref, path).toString();
  }

  /** Each file's mode, by path. */
  modes(ref: string): Record<string, string> {
    const entries = this.git("ls-tree", "-rz", ref).split("\0").filter(Boolean);
    return Object.fromEntries(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
  }

  /** The paths that a commit changes against its first parent. */
  changed(ref: string): string[] {
    return this.git("diff-tree", "-r", "-z", "--name-only", `${ref}^`, ref).split("\0").filter(Boolean);
  }

  show(ref: string): { sha: string; tree: string; parents: string[]; date: string; message: string } {
    const fields = this.git("log", "-1", "--format=%H%x00%T%x00%P%x00%cI%x00%B", ref, "--").split("\0");
    const [sha = "", tree = "", parents = "", date = "", message = ""] = fields;
    return { sha, tree, parents: parents.split(" ").filter(Boolean), date, message };
  }

  shallowClone(depth = 1): Repository {
    const dir = makeFolder("shallow");
    this.git("clone", "--quiet", `--depth=${depth}`, pathToFileURL(this.dir).href, dir);
    return new Repository(dir);
  }

  bareClone(): Repository {
    const dir = makeFolder("remote");
    this.git("clone", "--quiet", "--bare", "--template=", this.dir, dir);
    return new Repository(dir, true);
  }

  /** The repository as it is now, held in memory. It must have only folders and plain files. */
  template(): Template {
    const entries = readdirSync(this.dir, { recursive: true, encoding: "utf8" })
      .sort()
      .map((path) => ({ path, bytes: statSync(join(this.dir, path)).isFile() && readFileSync(join(this.dir, path)) }));
    return () => {
      const dir = makeFolder(this.#bare ? "remote" : "repository");
      for (const { path, bytes } of entries) {
        if (bytes) writeFileSync(join(dir, path), bytes);
        else mkdirSync(join(dir, path));
      }
      return new Repository(dir, this.#bare);
    };
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}

export function makeRepository(commits: CommitSpec[]): Repository {
  const repository = new Repository(makeFolder("repository"));
  repository.git("init", "--quiet", "--template=", "--initial-branch=main");
  if (commits.length > 0) repository.commit(commits);
  return repository;
}

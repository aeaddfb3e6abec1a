import { mkdirSync } from "node:fs";
import { gitIn } from "../git/git.ts";

export interface SampleCommit {
  message: string;
  /** ISO 8601. */
  time: string;
  /** Each file's new text, or null to delete it. */
  files: Record<string, string | null>;
}

/** Makes a repository with this history on `main`, and returns the commits' ids, oldest first. They never vary. */
export async function buildRepository(folder: string, commits: SampleCommit[]): Promise<string[]> {
  mkdirSync(folder, { recursive: true });
  const git = gitIn(folder);
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.flatMap(({ message, time, files }) => [
    `commit refs/heads/main\ncommitter Platform team <platform@example.com> ${Math.floor(Date.parse(time) / 1000)} +0000\n${data(message)}`,
    ...Object.entries(files).map(([path, text]) =>
      text === null ? `D ${JSON.stringify(path)}\n` : `M 100644 inline ${JSON.stringify(path)}\n${data(text)}`,
    ),
  ]);
  await git(["init", "--quiet", "--template=", "--initial-branch=main"]);
  await git(["fast-import", "--quiet"], { input: stream.join("") });
  return (await git(["rev-list", "--reverse", "main"])).toString().trim().split("\n");
}

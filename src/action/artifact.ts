import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../core/errors.ts";
import { retrying, signalAfter, type Timeouts, until } from "../core/timeouts.ts";
import { FILES } from "../run/folder.ts";
import type { Output } from "../run/record.ts";
import { jobFolder } from "./runner.ts";

const loadClient = (): Promise<typeof import("@actions/artifact")> => import("@actions/artifact");

/** The client serves GitHub's own hosts only, and so not GitHub Enterprise Server. */
function hasArtifactService(): boolean {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, GITHUB_SERVER_URL } = process.env;
  const { hostname } = new URL(GITHUB_SERVER_URL || "https://github.com");
  return (
    Boolean(ACTIONS_RUNTIME_TOKEN && ACTIONS_RESULTS_URL) && /^github\.com$|\.(ghe\.com|localhost)$/.test(hostname)
  );
}

export function uploader(issue: number, timeouts: Timeouts): Output["upload"] {
  return hasArtifactService() ? (folder) => uploadFolder(folder, issue, timeouts) : undefined;
}

async function uploadFolder(folder: string, issue: number, timeouts: Timeouts): Promise<string> {
  const { default: client } = await loadClient();
  const files = Object.values(FILES)
    .map((name) => join(folder, name))
    .filter(existsSync);
  return withRetries(timeouts, async () => {
    // Names are unique within a run, and a try whose reply was lost may have used its name.
    const name = `runbook-gate-issue-${issue}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}-${randomBytes(4).toString("hex")}`;
    await client.uploadArtifact(name, files, folder);
    return name;
  });
}

/** Only this run's own artifacts can be reached this way. Returns the folder that holds its files. */
export async function downloadArtifact(name: string, timeouts: Timeouts): Promise<string> {
  const { default: client, ArtifactNotFoundError } = await loadClient();
  return withRetries(timeouts, async () => {
    const { artifact } = await client.getArtifact(name).catch((error: unknown) => {
      throw error instanceof ArtifactNotFoundError ? new Refusal(`this run has no artifact named ${name}`) : error;
    });
    // Outside the job's folder, where `post` would take whatever the artifact holds for a run of ours.
    const path = mkdtempSync(`${jobFolder()}-download-`);
    const { digestMismatch } = await client.downloadArtifact(artifact.id, { path, expectedHash: artifact.digest });
    if (digestMismatch) throw new Error("the download was damaged");
    return path;
  });
}

/** Bounds the client, whose own retries last for minutes. */
function withRetries<T>(timeouts: Timeouts, attempt: () => Promise<T>): Promise<T> {
  const waitAfter = (error: unknown): number | null => (error instanceof Refusal ? null : 0);
  const limit = 2 * timeouts.request;
  const deadline = signalAfter(timeouts.transfer);
  const timed = (): Promise<T> => {
    const signal = signalAfter(limit, deadline);
    return until(signal, attempt).catch((error: unknown) => {
      // The client retries internally, and does not pass the service's errors on.
      throw signal.aborted ? new Error(`the artifact service kept failing or was silent for ${limit / 1000} s`) : error;
    });
  };
  return retrying(timed, { tries: () => 3, timeouts, waitAfter, signal: deadline });
}

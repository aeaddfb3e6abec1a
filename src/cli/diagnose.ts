import { resolve } from "node:path";
import { unixUser } from "../apply/command.ts";
import { SettingsError } from "../core/errors.ts";
import { patienceFor } from "../core/patience.ts";
import type { Rung } from "../core/risk.ts";
import { scriptedModel } from "../diagnose/model.ts";
import { gitHubReader } from "../github/client.ts";
import { readIncidentFile } from "../incident/file.ts";
import type { Policy } from "../policy/schema.ts";
import { writeAccess } from "../run/authority.ts";
import { fetchIssue, isPublicRepository } from "../run/issue.ts";
import { loadModel } from "../run/model.ts";
import { LOOKUP_ROUTES, type LookupClient } from "../run/routes.ts";
import { listComments, writersComments } from "../run/thread.ts";
import { openLiveSources } from "../sources/live.ts";
import { modelAccess, openLocal } from "./local.ts";
import { type LocalRun, runLocally } from "./local-run.ts";
import { readScript } from "./script.ts";
import { interruption, print, warn } from "./terminal.ts";

export interface DiagnoseOptions {
  incident?: string;
  issue?: number;
  repo: string;
  policy?: string;
  rung: Rung;
  attachments?: string;
  script?: string;
  model?: string;
  out: string;
}

export async function diagnoseCommand(options: DiagnoseOptions): Promise<number> {
  if ((options.incident === undefined) === (options.issue === undefined))
    throw new SettingsError("Give either --incident FILE or --issue N.");
  const filed = options.incident === undefined ? null : readIncidentFile(options.incident);
  const script = options.script === undefined ? null : scriptedModel(readScript(options.script));
  const local = await openLocal(options);
  const { policy, redactor, connection } = local;
  const github = connection && gitHubReader(connection, LOOKUP_ROUTES);

  const incident = filed ? { issue: filed, comments: [] } : await fromGitHub(github, options.issue ?? 0, policy);
  const isPublic = !github || (await isPublicRepository(github));
  const attachments = options.attachments === undefined ? null : resolve(options.attachments);
  const setup = { policy, redactor, env: process.env, github: connection };
  const live = openLiveSources({ ...setup, isPublic, attachments, isUnpublished: true });
  const { ending, report } = await runLocally({
    ...incident,
    local,
    actor: unixUser(),
    issueNumber: options.issue ?? null,
    rung: options.rung,
    live,
    model: script
      ? { name: script.name, load: Promise.resolve(script) }
      : loadModel(modelAccess(options.model), patienceFor(policy.limits.minutes), redactor),
    cancelled: interruption(),
    out: options.out,
  });
  print(report);
  warn(`${ending.outcome}: ${ending.reason ?? ending.headline}\nThe files are in ${options.out}.`);
  return ending.outcome === "incomplete" ? 1 : 0;
}

async function fromGitHub(
  github: LookupClient | null,
  number: number,
  policy: Policy,
): Promise<Pick<LocalRun, "issue" | "comments">> {
  if (!github) throw new SettingsError("--issue needs GITHUB_TOKEN, and GITHUB_REPOSITORY or an origin remote.");
  const [{ title, body, created_at }, thread] = await Promise.all([
    fetchIssue(github, number),
    listComments(github, number),
  ]);
  return {
    issue: { title, body: body ?? null, created_at },
    comments: await writersComments(thread, writeAccess(github), null, policy),
  };
}

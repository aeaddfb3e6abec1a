import { context } from "@actions/github";
import { SettingsError } from "../core/errors.ts";
import { gitHubReader } from "../github/client.ts";
import { parsePolicy } from "../policy/parse.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import { whyNoAuthority, writeAccess } from "../run/authority.ts";
import { incomplete } from "../run/conclude.ts";
import { runEntry } from "../run/investigate.ts";
import { LOOKUP_ROUTES } from "../run/routes.ts";
import { runToEnd } from "./finish.ts";
import type { Inputs } from "./inputs.ts";
import { jobFor } from "./job.ts";
import { startSession } from "./session.ts";
import { issueOf, originOf, readTrigger } from "./trigger.ts";

/** Whoever labelled the issue waits there, and not in the job's log. Throws `fault` again if it cannot be told there. */
export async function reportSetupFault(inputs: Inputs, fault: unknown): Promise<void> {
  if (!(fault instanceof SettingsError)) throw fault;
  const trigger = readTrigger(inputs);
  // The team's policy may be what is broken, so only write access counts.
  const job = jobFor(inputs, parsePolicy(null, DEFAULT_POLICY_PATH), context.sha ?? "");
  const github = gitHubReader(job.connection, LOOKUP_ROUTES);
  const refused = await issueOf(trigger, github)
    .then(({ user }) => whyNoAuthority(trigger.sender, user, job.policy, writeAccess(github)))
    .catch(() => "unknown");
  if (refused) throw fault;
  const session = startSession(job, trigger.number);
  session.audit.append(runEntry(originOf(job, trigger), job.links.base, job.policy, "observe"));
  const ending = incomplete(
    "runbook-gate is not set up right",
    fault.message,
    "Take over. Once that is mended, run it again.",
  );
  await runToEnd(session, async () => ending);
}

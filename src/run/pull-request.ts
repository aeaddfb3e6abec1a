import type { Executors } from "../apply/executors.ts";
import { actionExecutors } from "../apply/pull-request.ts";
import type { Connection } from "../github/connection.ts";
import type { Policy } from "../policy/schema.ts";
import { pullRequestBody } from "../report/pull-request.ts";
import { recordsToShow } from "./publish.ts";
import type { Run } from "./record.ts";

/** The executor of pull requests, with this run's report as their body. */
export function pullRequestExecutors(
  run: Run,
  target: { connection: Connection; baseBranch: string; policy: Policy },
): Executors {
  const { audit, state, cancelled } = run;
  return actionExecutors({
    ...target,
    audit,
    cancelled,
    dryRun: state.dryRun,
    describe: (effect, assignment) =>
      pullRequestBody({ ...assignment, effect, records: recordsToShow(run), links: state.links }),
  });
}

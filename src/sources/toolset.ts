import { type Patience, patienceFor } from "../core/patience.ts";
import type { PlanContext, ReadContext, Tool } from "../gate/tool.ts";
import { visibleFiles } from "../gate/visible-files.ts";
import type { Repository } from "../git/repository.ts";
import { pathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../redact/redact.ts";
import { toolsFor } from "./catalog.ts";
import type { LiveSources } from "./open.ts";
import { shelfOf } from "./runbooks/client.ts";

/** The tools of one run, and what each kind of tool is handed. */
export interface Workbench {
  tools: readonly Tool[];
  reading: Omit<ReadContext, "casebook">;
  planning: PlanContext;
}

export function workbench(
  repository: Repository,
  policy: Policy,
  redactor: Redactor,
  live: LiveSources = { unavailable: [] },
  patience: Patience = patienceFor(policy.limits.minutes),
): Workbench {
  const paths = pathRules(policy);
  const files = visibleFiles(repository, paths, redactor);
  return {
    tools: toolsFor(policy),
    reading: {
      policy,
      paths,
      redactor,
      patience,
      files,
      shelf: shelfOf(repository, paths, redactor),
      live,
    },
    planning: { policy, paths, redactor, repository },
  };
}

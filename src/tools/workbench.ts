import { type Patience, patienceFor } from "../core/patience.ts";
import { pathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import { visibleFiles } from "../sources/files.ts";
import type { LiveSources } from "../sources/live.ts";
import type { Repository } from "../sources/repository.ts";
import type { Redactor } from "../text/redact.ts";
import { toolsFor } from "./index.ts";
import { shelfOf } from "./shelf.ts";
import type { PlanContext, ReadContext, Tool } from "./tool.ts";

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

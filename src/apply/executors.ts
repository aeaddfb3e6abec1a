import type { CommandEffect, PullRequestEffect, RunnableRisk } from "../core/effect.ts";
import type { Step } from "../core/ending.ts";
import type { SealedPlan } from "../core/plan.ts";
import type { Repository } from "../git/repository.ts";

export interface Assignment extends SealedPlan {
  /** Pinned at the plan's base. */
  repository: Repository;
  approvedBy: string | null;
}

/** The only code that acts. No signature here takes an irreversible effect. */
export interface Executors {
  pull_request?: (effect: PullRequestEffect, assignment: Assignment) => Promise<Step>;
  command?: (effect: CommandEffect<RunnableRisk>) => Promise<Step>;
}

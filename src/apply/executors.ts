import type { CommandEffect, PullRequestEffect, RunnableRisk } from "../core/effect.ts";
import type { SealedPlan } from "../core/plan.ts";
import type { Repository } from "../sources/repository.ts";

export interface Assignment extends SealedPlan {
  /** Pinned at the plan's base. */
  repository: Repository;
  approvedBy: string | null;
}

export interface PullRequestLink {
  number: number;
  url: string;
}

/** `text` is plain, for the audit log and the report. */
export type Performed = { text: string; notes?: string[]; exitCode?: number | null } & (
  | { status: "done"; pullRequest?: PullRequestLink }
  /** The incident already has an open pull request, with this change or with another. */
  | { status: "standing"; pullRequest: PullRequestLink; sameChange: boolean }
  /** A person has already decided on this change. */
  | { status: "declined"; pullRequest?: PullRequestLink }
  | { status: "failed"; advice?: string; comparePage?: string }
);

/** The only code that acts. No signature here takes an irreversible effect. */
export interface Executors {
  pull_request?: (effect: PullRequestEffect, assignment: Assignment) => Promise<Performed>;
  command?: (effect: CommandEffect<RunnableRisk>) => Promise<Performed>;
}

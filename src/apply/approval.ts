import type { Effect } from "../core/effect.ts";
import type { Approver } from "../gate/decide.ts";

/** One channel's answer for one plan. The model touches none of them. */
export interface Approval {
  approver: Approver;
  /** Called once every check has passed, before the first effect. Returns what it used up, or throws a `Refusal`. */
  redeem?(effects: Effect[]): string | undefined;
  /** A person has said no, which is a decision and not a fault. */
  rejectedBy?: string;
}

/** Nobody can be asked in the middle of a job, so whoever started the run answers, and the review is the second key. */
export function standingApproval(login: string): Approval {
  return {
    approver: (need) =>
      need === "standing" ? { by: `standing:${login}` } : { refused: "it needs an explicit approval" },
  };
}

export function noApproval(refused: string): Approval {
  return { approver: () => ({ refused }) };
}

import { type AuditRecord, recordsOf } from "../audit/records.ts";
import { readChain } from "../audit/verify.ts";
import { Refusal } from "../core/errors.ts";
import { type Origin, parsePlan, type SealedPlan } from "../core/plan.ts";

export interface EarlierLog {
  text: string;
  records: AuditRecord[];
}

/** As much of an earlier job's work as passed its checks, and what stopped the rest. */
export type Delivery = { log?: EarlierLog | undefined } & ({ plan: SealedPlan } | { problem: unknown });

/** The second of two jobs trusts nothing that the first one says. */
export function checkDelivery(files: { audit: string; plan: string }, origin: Origin, fingerprint: string): Delivery {
  let log: EarlierLog | undefined;
  try {
    const { records, broken } = readChain(files.audit);
    if (broken) throw new Refusal(`the audit chain is broken: ${broken}`);
    const [run] = recordsOf(records, "run");
    requireSameOrigin("audit log", run, origin, ["repository", "issue", "runId", "actor"]);
    log = { text: `${files.audit.trimEnd()}\n`, records };
    if (run?.dryRun && !origin.dryRun) throw new Refusal("the plan comes from a dry run");

    const sealed = parsePlan(files.plan);
    if (sealed.fingerprint !== fingerprint)
      throw new Refusal("plan.json does not match the fingerprint in the plan input");
    requireSameOrigin("plan", sealed.plan, origin, ["repository", "issue", "runId"]);
    return { log, plan: sealed };
  } catch (problem) {
    return { log, problem };
  }
}

function requireSameOrigin(
  what: string,
  claimed: Partial<Origin> | undefined,
  own: Origin,
  keys: (keyof Origin)[],
): void {
  const key = keys.find((name) => claimed?.[name] !== own[name]);
  if (!key) return;
  throw new Refusal(
    `the ${what} belongs to another ${key === "runId" ? "run" : key} (${claimed?.[key]}, not ${own[key]})`,
  );
}

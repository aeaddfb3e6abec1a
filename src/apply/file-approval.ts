// Explicit approval on a team's own machine: a file that the agent's user can read but not write.
import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve, sep } from "node:path";
import * as z from "zod";
import { type AuditRecord, recordsOf } from "../audit/records.ts";
import { messageOf, Refusal } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import type { SealedPlan } from "../core/plan.ts";
import type { Policy } from "../policy/schema.ts";
import type { Approval } from "./approval.ts";

const approvalSchema = z.object({
  v: z.literal(1),
  fingerprint: z.string(),
  user: z.string().min(1),
  approvedAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  nonce: z.string(),
});

type ApprovalFile = z.infer<typeof approvalSchema> & Permit;

export interface ApprovalFolders {
  approvals: string;
  plan: string;
}

/** The CLI has no standing approval: a person approves each plan that needs it. `used` is the folder of spent permits. */
export function fileApproval(
  folders: ApprovalFolders & { used: string },
  sealed: SealedPlan,
  policy: Policy,
  records: readonly AuditRecord[],
): Required<Omit<Approval, "rejectedBy">> & { check(): Permit } {
  let approval: ApprovalFile | undefined;
  function unused<T extends Permit>(permit: T): T {
    const isLogged = recordsOf(records, "end").some(({ usedApproval }) => usedApproval === permit.id);
    if (isLogged || isUsed(folders.used, permit)) throw new Refusal(permit.whenUsed);
    return permit;
  }
  const check = (): Permit => approval ?? unused(unattendedPermit(sealed, policy));
  return {
    approver() {
      try {
        approval ??= unused(readApproval(folders, sealed.fingerprint, policy));
        return { by: approval.user };
      } catch (error) {
        if (error instanceof Refusal) return { refused: error.message };
        throw error;
      }
    },
    check,
    redeem() {
      const permit = check();
      spend(folders.used, permit);
      return permit.id;
    },
  };
}

export function writeApproval(
  folders: ApprovalFolders,
  fingerprint: string,
  user: string,
  minutes: number,
): { path: string; expiresAt: string } {
  const now = Date.now();
  const expiresAt = new Date(now + minutes * 60_000).toISOString();
  const approval = { v: 1, fingerprint, user, approvedAt: new Date(now).toISOString(), expiresAt, nonce: randomUUID() };
  const path = join(folders.approvals, `${fingerprint}.json`);
  mkdirSync(folders.approvals, { recursive: true, mode: 0o755 });
  requireSafeFolder(folders);
  // Renamed into place, so that `apply` never reads half of one.
  writeFileSync(`${path}.${approval.nonce}`, `${JSON.stringify(approval, null, 2)}\n`, { mode: 0o644, flag: "wx" });
  renameSync(`${path}.${approval.nonce}`, path);
  return { path, expiresAt };
}

export function requireSafeFolder({ approvals, plan }: ApprovalFolders): void {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path)) + sep;
  if (real(approvals).startsWith(real(plan))) {
    throw new Refusal(
      "the approvals folder is the plan's folder or inside it, so whoever makes a plan could approve it",
    );
  }
  if (existsSync(approvals) && statSync(approvals).mode & 0o002) {
    throw new Refusal(
      `anyone can write to the approvals folder ${approvals} (it is world-writable). Run chmod o-w on it`,
    );
  }
}

/** The approval of exactly this plan, or a `Refusal` that says why there is none. It only reads. */
export function readApproval(folders: ApprovalFolders, fingerprint: string, policy: Policy): ApprovalFile {
  const path = join(folders.approvals, `${fingerprint}.json`);
  requireSafeFolder(folders);
  const selfServed = [folders.approvals, path].find(
    (place) => policy["run-as"] && existsSync(place) && canChange(place),
  );
  if (selfServed)
    throw new Refusal(`run-as is set and this user can write to ${selfServed}, so it could forge approvals`);
  if (!existsSync(path)) {
    throw new Refusal(
      `no approval in ${folders.approvals} matches this plan's fingerprint: it is missing, or the plan has changed since. Run runbook-gate approve`,
    );
  }
  if (!lstatSync(path).isFile() || statSync(path).mode & 0o002)
    throw new Refusal(`the approval ${path} is a link, or anyone can write to it`);

  const approval = parseApproval(path);
  if (approval.fingerprint !== fingerprint) throw new Refusal("the approval does not match this plan's fingerprint");
  const byPolicy = Date.parse(approval.approvedAt) + policy.approval["expires-minutes"] * 60_000;
  const expiry = Math.min(Date.parse(approval.expiresAt), byPolicy);
  if (Date.now() >= expiry)
    throw new Refusal(`the approval expired at ${new Date(expiry).toISOString()}. Approve the plan again`);
  const whenUsed = "the approval was already used, and one works only once";
  return { ...approval, id: hashOf([approval.fingerprint, approval.nonce]), whenUsed };
}

/** What lets a plan run once: a person's approval or, for a plan that needs none, the plan itself. */
interface Permit {
  id: string;
  /** The refusal for a second use. */
  whenUsed: string;
}

function unattendedPermit({ plan, fingerprint }: SealedPlan, policy: Policy): Permit {
  const minutes = policy.approval["expires-minutes"];
  if (Date.now() - Date.parse(plan.createdAt) > minutes * 60_000) {
    throw new Refusal(`the plan has expired: nobody approves it, and it is over ${minutes} minutes old`);
  }
  return { id: fingerprint, whenUsed: "the plan was already used, and runs unattended only once" };
}

function isUsed(usedFolder: string, { id }: Permit): boolean {
  return existsSync(join(usedFolder, id));
}

/** Creating the file is atomic, so of two racing runs only one gets past this. */
function spend(usedFolder: string, permit: Permit): void {
  try {
    mkdirSync(usedFolder, { recursive: true, mode: 0o700 });
    writeFileSync(join(usedFolder, permit.id), `${new Date().toISOString()}\n`, { flag: "wx", flush: true });
  } catch (error) {
    throw new Refusal(
      isUsed(usedFolder, permit) ? permit.whenUsed : `its use could not be recorded (${messageOf(error)})`,
    );
  }
}

function parseApproval(path: string): z.infer<typeof approvalSchema> {
  try {
    return approvalSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const why =
      error instanceof z.ZodError || error instanceof SyntaxError ? "it is not an approval" : messageOf(error);
    throw new Refusal(`the approval ${path} cannot be read: ${why}`);
  }
}

/** A file's owner counts, since it can chmod the file. */
function canChange(path: string): boolean {
  try {
    if (statSync(path).uid !== process.geteuid?.()) accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

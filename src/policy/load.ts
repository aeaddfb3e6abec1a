import { SettingsError } from "../core/errors.ts";
import { nearest } from "../core/nearest.ts";
import { isRegular, type Repository } from "../git/repository.ts";
import { MAX_POLICY_BYTES, PolicyError } from "./parse.ts";
import { DEFAULT_POLICY_PATH } from "./path-lists.ts";

/** From the commit, never from the work tree: an earlier step cannot loosen it. */
export async function readPolicyText(repository: Repository, path: string): Promise<string | null> {
  const entries = await repository.entries();
  const entry = entries.get(path);
  if (!entry) {
    // Running on the defaults beside a policy with a near name would quietly drop its limits.
    const twin = [...entries.keys()].find((other) => /^\.github\/runbook[-_]gate\.ya?ml$/i.test(other));
    if (path === DEFAULT_POLICY_PATH && !twin) return null;
    const guess =
      twin ??
      nearest(
        path,
        [...entries.keys()].filter((other) => /\.ya?ml$/.test(other)),
      );
    const fix = guess ? `Rename ${guess}, or name it in the policy input.` : "Commit it, or correct the policy input.";
    throw new SettingsError(`The policy file ${path} is not in the checked-out commit. ${fix}`);
  }
  if (!isRegular(entry)) throw new PolicyError(path, 1, "the policy must be a regular file, not a link.");
  const [blob] = await repository.blobs([entry.oid]);
  if (blob === "not in this clone") throw new PolicyError(path, 1, "the file is missing from this clone.");
  if (!Buffer.isBuffer(blob) || blob.length > MAX_POLICY_BYTES) {
    throw new PolicyError(path, 1, `the file is larger than ${MAX_POLICY_BYTES / 1024} KB.`);
  }
  return blob.toString();
}

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, SettingsError } from "../core/errors.ts";
import { gitIn } from "../git/git.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import { pathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import { parsePolicy } from "../sources/policy.ts";
import { actionSteps } from "../workflows/steps.ts";
import { type FoundRunbooks, findRunbooks } from "./find-runbooks.ts";
import { starterPolicy } from "./starter-policy.ts";
import { checkedReference, oneJobWorkflow, twoJobWorkflow, verifyWorkflow } from "./workflows.ts";

export interface WrittenFile {
  path: string;
  /** The file that was there instead, or null if `path` was written. */
  kept: string | null;
}

export interface Initialised {
  files: Record<"incident" | "verify" | "policy", WrittenFile>;
  runbooks: FoundRunbooks;
}

const WORKFLOWS = ".github/workflows";

export async function init(directory: string, reference: string, split: boolean): Promise<Initialised> {
  const uses = checkedReference(reference);
  const root = await rootOf(directory);
  mkdirSync(join(root, WORKFLOWS), { recursive: true });
  const inFolder = (folder: string): string[] => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
  const workflows = inFolder(WORKFLOWS).filter((path) => /\.ya?ml$/i.test(path));

  function place(path: string, text: string, kept: string | undefined): WrittenFile {
    if (!kept) writeFileSync(join(root, path), text, { flag: "wx" });
    return { path, kept: kept ?? null };
  }
  // A second workflow for the same mode, under whatever name, would run everything twice.
  function placeWorkflow(name: string, modes: string[], text: string): WrittenFile {
    const twin = workflows.find((path) => path.toLowerCase().replace(/\.ya?ml$/, "") === `${WORKFLOWS}/${name}`);
    const same = workflows.find((path) => modesIn(join(root, path)).some((mode) => modes.includes(mode)));
    return place(`${WORKFLOWS}/${name}.yml`, text, twin ?? same);
  }

  const keptPolicy = inFolder(".github").findLast((path) => /^\.github\/runbook[-_]gate\.ya?ml$/i.test(path));
  const policy = policyAt(root, keptPolicy);
  const runbooks = await findRunbooks(root, pathRules(policy));
  const globs = [...policy.runbooks, ...runbooks.elsewhere.keys()];
  const files = {
    incident: placeWorkflow("incident", ["respond", "diagnose"], (split ? twoJobWorkflow : oneJobWorkflow)(uses)),
    verify: placeWorkflow("verify-policy", ["verify-policy"], verifyWorkflow(uses)),
    policy: place(DEFAULT_POLICY_PATH, starterPolicy(uses, globs), keptPolicy),
  };
  return { files, runbooks };
}

async function rootOf(directory: string): Promise<string> {
  const up = await gitIn(directory)(["rev-parse", "--show-cdup"]).catch((error: unknown) => {
    throw new SettingsError(`${directory} is not in a git repository (${messageOf(error)}). Run git init first.`);
  });
  return resolve(directory, up.toString().trim());
}

// What is wrong with a file that was already there is for doctor and verify-policy to say.

function policyAt(root: string, path: string | undefined): Policy {
  try {
    return parsePolicy(path ? readFileSync(join(root, path), "utf8") : null, DEFAULT_POLICY_PATH);
  } catch {
    return parsePolicy(null, DEFAULT_POLICY_PATH);
  }
}

function modesIn(file: string): string[] {
  try {
    return actionSteps(readFileSync(file, "utf8")).map(({ mode }) => mode);
  } catch {
    return [];
  }
}

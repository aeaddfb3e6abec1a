import type * as z from "zod";
import type { Effect } from "../core/effect.ts";
import type { Call, Evidence, Passage } from "../core/evidence.ts";
import type { Patience } from "../core/patience.ts";
import type { WriteRisk } from "../core/risk.ts";
import type { Repository } from "../git/repository.ts";
import type { PathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../redact/redact.ts";
import type { Query } from "../runbooks/search.ts";
import type { LiveSources } from "../sources/open.ts";
import type { Shelf } from "../sources/runbooks/client.ts";
import type { Files } from "./visible-files.ts";

/** What the run was told, and what it has seen and staged so far. */
export interface Casebook {
  readonly incident: Query;
  readonly passages: readonly Passage[];
  readonly staged: readonly { call: Call; effect: Effect }[];
  /** What this turn failed to stage, which the model has not yet been told. */
  readonly failedToStage?: ReadonlySet<string>;
  /** The model will get no turn in which to correct its findings. */
  readonly isLastTurn?: boolean;
}

export interface Rules {
  policy: Policy;
  paths: PathRules;
}

/** Nothing here can write, and nothing here can reach a secret file. */
export interface ReadContext extends Rules {
  redactor: Redactor;
  patience: Patience;
  files: Files;
  shelf: Shelf;
  live: LiveSources;
  casebook: Casebook;
}

/** A change must keep the bytes that redaction hides, so it is planned on the raw objects. */
export interface PlanContext extends Rules {
  redactor: Redactor;
  repository: Repository;
}

interface Declaration<Args> {
  name: string;
  /** For the model. A function can add what the policy allows, such as the names of the probes. */
  description: string | ((policy: Policy) => string);
  args: z.ZodType<Args>;
  /** Why the tool cannot be used in this run, or null. Such a tool is not offered, and a call to it is blocked. */
  whyUnavailable?(setup: { policy: Policy; live: LiveSources }): string | null;
  /** Allowlists and path rules. Throws a `Refusal`, and touches no source. */
  check?(args: Args, rules: Rules): void;
}

export interface ReadTool<Args = unknown> extends Declaration<Args> {
  risk: "read_only";
  /** May throw `BadArguments` or a `SourceError`. */
  read(args: Args, context: ReadContext, signal: AbortSignal): Promise<Evidence>;
}

export interface WriteTool<Args = unknown, R extends WriteRisk = WriteRisk> extends Declaration<Args> {
  risk: R;
  effect: Effect["kind"];
  /** What the call sets. A later call on the same subject corrects an earlier one, and replaces it. */
  subject?(args: Args): string;
  /** Performs nothing. `NoInfer` makes `risk` decide R, so an effect of another risk does not compile. */
  plan(args: Args, context: PlanContext): Effect<NoInfer<R>> | Promise<Effect<NoInfer<R>>>;
}

export type Tool = ReadTool | WriteTool;

export function readTool<Args>(tool: ReadTool<Args>): ReadTool<Args> {
  return tool;
}

export function writeTool<Args, R extends WriteRisk>(tool: WriteTool<Args, R>): WriteTool<Args, R> {
  return tool;
}

export function describeTool({ description }: Tool, policy: Policy): string {
  return typeof description === "string" ? description : description(policy);
}

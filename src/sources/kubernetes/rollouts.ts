import * as z from "zod";
import { clip } from "../../core/clip.ts";
import { BadArguments, withoutStop } from "../../core/errors.ts";
import { didYouMean } from "../../core/nearest.ts";
import { isoTime, joined, listed } from "../lines.ts";
import { readTool } from "../source.ts";
import type { Revision } from "./objects.ts";
import { specOf } from "./pods.ts";
import { KUBERNETES, namespace, objectName, requireNamespace } from "./settings.ts";
import { gapsIn, nameOf, startSurvey, workloadsIn } from "./survey.ts";
import type { Template } from "./template.ts";
import { workloadSource } from "./workloads.ts";

const MAX_CHANGES = 20;

export const kubernetesRolloutHistory = readTool({
  name: "kubernetes_rollout_history",
  description: "Show a workload's revisions and what each one changed.",
  risk: "read_only",
  args: z.strictObject({ namespace, name: objectName }),
  whyUnavailable: KUBERNETES.whyUnavailable,
  check: ({ namespace }, rules) => requireNamespace(namespace, rules),
  async read({ namespace, name }, { live }, signal) {
    const survey = startSurvey(KUBERNETES.clientIn(live), namespace, signal);
    const workloads = await workloadsIn(survey, ["Deployment", "StatefulSet", "DaemonSet"]);
    const workload = workloads.find((one) => nameOf(one) === name);
    if (!workload) {
      const hint = workloads.length > 0 ? `. ${clip(didYouMean(name, workloads.map(nameOf)), 400)}` : "";
      const unknown = `${namespace} has no Deployment, StatefulSet or DaemonSet named ${name}${hint}`;
      throw survey.errors[0] ?? new BadArguments(withoutStop(unknown));
    }
    const listing = await survey.cluster.revisions(namespace, workload, signal);
    const revisions = listing.items.sort((a, b) => b.number - a.number);
    const source = { kind: "live" as const, label: `rollout history of ${workloadSource(namespace, workload).label}` };
    return listed(
      revisions.map((revision, index) => ({ text: describe(revision, revisions[index + 1]), source })),
      { none: "It has no revision yet.", narrow: "They are the oldest.", gaps: gapsIn(listing, "revisions") },
    );
  },
});

function describe({ number, created, formerly, pods, template }: Revision, before: Revision | undefined): string {
  const facts = [
    formerly && `a return to revision ${formerly.split(",").at(-1)}`,
    created && `${formerly ? "first " : ""}created ${isoTime(created)}`,
    pods?.wanted && `${pods.ready} of ${pods.wanted} pods ready`,
    before ? `changes from revision ${before.number}:` : "the oldest that is kept:",
  ];
  const lines = before
    ? changes(before.template, template)
    : template.containers.map((container) => `container ${container.name}: ${specOf(container)}`);
  const more = lines.length > MAX_CHANGES && `and ${lines.length - MAX_CHANGES} more`;
  return joined([`revision ${number}, ${joined(facts)}`, ...lines.slice(0, MAX_CHANGES), more], "\n  ");
}

/** Those with values come first. */
function changes({ settings: before }: Template, { settings: after }: Template): string[] {
  const valued: string[] = [];
  const withheld: string[] = [];
  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [old, now] = [before.get(name), after.get(name)];
    if (old?.digest === now?.digest) continue;
    if (old?.shown || now?.shown) {
      const [from, to] = [old, now].map((setting) => (setting ? (setting.shown ?? "a withheld value") : "unset"));
      valued.push(`${name} went from ${from} to ${to}`);
    } else withheld.push(`${name} was ${old ? (now ? "changed" : "removed") : "added"} (value withheld)`);
  }
  return [...valued, ...withheld];
}

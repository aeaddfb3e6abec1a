import * as z from "zod";
import { messageOf } from "../../core/errors.ts";
import type { EvidenceSource } from "../../core/facts.ts";
import { END_OF_DAY, millisecondsOf, moment } from "../arguments.ts";
import { isoTime, joined, listed, type OneLine, oneLineWith } from "../lines.ts";
import { readTool } from "../source.ts";
import { CI, type Deployment, type DeploymentStatus, PAGE } from "./client.ts";

/** Each takes a request of its own. */
const MAX_STATUSES = 3;

export const listDeployments = readTool({
  name: "list_deployments",
  description: "List GitHub deployments, newest first. status adds how the first three ended.",
  risk: "read_only",
  args: z.strictObject({
    environment: z.string().max(255).optional(),
    since: moment.optional(),
    until: moment.optional(),
    status: z.boolean().optional(),
    count: z.int().min(1).max(30).optional(),
  }),
  whyUnavailable: CI.whyUnavailable,
  async read({ environment, since, until, status, count = 10 }, { live, redactor }, signal) {
    const ci = CI.clientIn(live);
    const oneLine = oneLineWith(redactor);
    const from = since ? millisecondsOf(since) : 0;
    const to = until ? millisecondsOf(until, END_OF_DAY) : Number.POSITIVE_INFINITY;
    const page = await ci.deployments(environment || undefined, signal);
    const matching = page
      .filter((one) => timeOf(one) >= from && timeOf(one) <= to)
      .sort((a, b) => timeOf(b) - timeOf(a));
    const shown = matching.slice(0, count);

    const gaps: string[] = [];
    if (page.length >= PAGE.deployments && shown.length < count && page.every((one) => timeOf(one) >= from)) {
      gaps.push(`Only the newest ${PAGE.deployments} deployments were searched. Give environment to see further.`);
    }
    const statuses = await Promise.all(
      shown.slice(0, status ? MAX_STATUSES : 0).map(({ id }) =>
        ci.statuses(id, signal).catch((error) => {
          gaps.push(`The status of deployment ${id} could not be read: ${messageOf(error)}`);
          return [];
        }),
      ),
    );
    const later = page.filter((one) => timeOf(one) > to).length;
    const notes = [matching.length > shown.length && "There are older ones.", later > 0 && `${later} came later.`];
    const evidence = listed(
      shown.map((one, index) => ({ text: lineOf(one, statuses[index] ?? [], oneLine), source: sourceOf(one) })),
      {
        none: "No deployment matches.",
        narrow: "Give a lower count.",
        gaps,
        notes: notes.flatMap((note) => note || []),
      },
    );
    const timeline = shown.map((one) => ({
      time: one.created_at,
      text: `Deployment of ${one.sha.slice(0, 7)} to ${oneLine(one.environment, 40)} started`,
      source: sourceOf(one),
    }));
    return { ...evidence, facts: { timeline } };
  },
});

function timeOf({ created_at }: Deployment): number {
  return Date.parse(created_at);
}

function sourceOf({ id }: Deployment): EvidenceSource {
  return { kind: "live", label: `deployment ${id}`, page: "deployments" };
}

function lineOf(deployment: Deployment, statuses: DeploymentStatus[], oneLine: OneLine): string {
  const { created_at, sha, ref, environment, creator, description } = deployment;
  // GitHub marks a deployment inactive once the next one succeeds, which says nothing of how it went.
  const status = statuses.find(({ state }) => state !== "inactive") ?? statuses[0];
  const what = [
    `${isoTime(created_at)} deployment of ${sha.slice(0, 12)}`,
    ref && ref !== sha && `(${oneLine(ref, 40)})`,
    `to ${oneLine(environment, 40)}`,
    creator && `by ${creator.login}`,
    description && `"${oneLine(description, 60)}"`,
  ];
  const outcome =
    status && joined([`${status.state} at ${isoTime(status.created_at)}`, oneLine(status.description, 140)]);
  return joined([joined(what, " "), outcome], ": ");
}

import { Refusal } from "../core/errors.ts";
import { type Plan, pullRequestOf } from "../core/plan.ts";
import { isPublicRepository, lookupClient } from "../github/issues.ts";
import type { Context } from "../run/context.ts";

/** `diagnose` reads attachments in any repository, since it publishes nothing. A pull request would publish their quotes. */
export async function requirePublishable(plan: Plan, { policy, connection }: Context): Promise<void> {
  const quoted = plan.findings.evidence.find(
    ({ source }) => source.kind === "live" && source.label.startsWith("attachment "),
  );
  if (!quoted || !pullRequestOf(plan) || policy.sources["allow-public"] || !connection) return;
  if (await isPublicRepository(lookupClient(connection))) {
    throw new Refusal(
      `the pull request would quote the ${quoted.source.label}, but the repository is public or its visibility is unknown, and sources.allow-public is not true`,
    );
  }
}

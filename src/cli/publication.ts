import { Refusal } from "../core/errors.ts";
import { type Plan, pullRequestOf } from "../core/plan.ts";
import { gitHubReader } from "../github/client.ts";
import { isPublicRepository } from "../run/issue.ts";
import { LOOKUP_ROUTES } from "../run/routes.ts";
import type { Local } from "./local.ts";

/** `diagnose` reads attachments in any repository, since it publishes nothing. A pull request would publish their quotes. */
export async function requirePublishable(plan: Plan, { policy, connection }: Local): Promise<void> {
  const quoted = plan.findings.evidence.find(
    ({ source }) => source.kind === "live" && source.label.startsWith("attachment "),
  );
  if (!quoted || !pullRequestOf(plan) || policy.sources["allow-public"] || !connection) return;
  if (await isPublicRepository(gitHubReader(connection, LOOKUP_ROUTES))) {
    throw new Refusal(
      `the pull request would quote the ${quoted.source.label}, but the repository is public or its visibility is unknown, and sources.allow-public is not true`,
    );
  }
}

import { expect, onTestFinished } from "vitest";
import { oneJobWorkflow, verifyWorkflow } from "../../src/setup/workflows.ts";
import { startWorld } from "../rig/index.ts";

const USES = "acme/runbook-gate@v1";
export const INCIDENT_PATH = ".github/workflows/incident.yml";
export const VERIFY_PATH = ".github/workflows/verify-policy.yml";
export const WORKFLOWS = { [INCIDENT_PATH]: oneJobWorkflow(USES), [VERIFY_PATH]: verifyWorkflow(USES) };

export const rulesFor = (check, reviews = 1) => [
  { type: "deletion" },
  { type: "pull_request", parameters: { required_approving_review_count: reviews } },
  { type: "required_status_checks", parameters: { required_status_checks: [{ context: check }] } },
];

/** A team that followed every step. `files` replace the ones that it committed. */
export async function healthyWorld({ files = {}, ...options } = {}) {
  const world = await startWorld(options);
  onTestFinished(async () => {
    await world.close();
    expect(world.violations).toEqual([]);
  });
  world.commit({ message: "Set up", files: { ...WORKFLOWS, ...files } });
  world.github.state.rules.main = rulesFor("verify-policy");
  return world;
}

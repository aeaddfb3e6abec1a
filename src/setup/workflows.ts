// The workflows that `init` writes. `uses` is a reference that `checkedReference` has passed.
import { SettingsError } from "../core/errors.ts";

const REMOTE = /^\w[\w.-]*\/[\w.-]+(\/[\w.-]+)*@\w[\w.+/-]*$/;
const LOCAL = /^\.\/[\w./-]*$/;

export function checkedReference(uses: string): string {
  if ((REMOTE.test(uses) || LOCAL.test(uses)) && !uses.includes("..")) return uses;
  throw new SettingsError(
    `--uses cannot be ${JSON.stringify(uses)}. Give OWNER/REPOSITORY@REF, best with a commit's full SHA, or ./PATH for a copy in this repository.`,
  );
}

/** Whoever owns a tag or a branch can move it. */
export function canMove(uses: string): boolean {
  return !LOCAL.test(uses) && !/@[0-9a-f]{40}$/i.test(uses);
}

const expression = (text: string): string => `\${{ ${text} }}`;
const ISSUE = expression("github.event.issue.number || inputs.issue-number");
// An Environment for the key would record each run as a deployment, among those that the agent reads as evidence.
const KEY_INPUT = `anthropic-api-key: ${expression("secrets.ANTHROPIC_API_KEY")} # zizmor: ignore[secrets-outside-env]`;
const ISSUE_INPUT = `issue-number: ${expression("inputs.issue-number")}`;
const WRITE = "{ contents: write, pull-requests: write, issues: write, actions: read, deployments: read }";

const EVENTS = `name: Incident
on:
  issues:
    types: [labeled, reopened]
  workflow_dispatch:
    inputs:
      issue-number: { description: The issue to investigate, type: number, required: true }`;

// Both stand on the job: a workflow's group is claimed before any `if`, so another label would evict the real run.
const ONE_RUN_AN_ISSUE = `    if: >-
      github.event_name == 'workflow_dispatch' || github.event.label.name == 'incident' ||
      (github.event.action == 'reopened' && contains(github.event.issue.labels.*.name, 'incident'))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency:
      group: runbook-gate-${ISSUE}
      cancel-in-progress: false`;

function steps(uses: string, inputs: string[], id?: string): string {
  return [
    "    steps:",
    "      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
    "        with: { fetch-depth: 0, persist-credentials: false }",
    `      - uses: ${uses}${canMove(uses) ? " # zizmor: ignore[unpinned-uses]" : ""}`,
    ...(id ? [`        id: ${id}`] : []),
    "        with:",
    ...inputs.map((input) => `          ${input}`),
  ].join("\n");
}

export function oneJobWorkflow(uses: string): string {
  return `${EVENTS}
jobs:
  respond:
${ONE_RUN_AN_ISSUE}
    permissions: ${WRITE}
${steps(uses, [KEY_INPUT, ISSUE_INPUT])}
`;
}

export function twoJobWorkflow(uses: string): string {
  return `${EVENTS}
permissions: {}
jobs:
  # Holds the model's key, and cannot push.
  diagnose:
${ONE_RUN_AN_ISSUE}
    permissions: { contents: read, pull-requests: read, issues: write, actions: read, deployments: read }
    outputs:
      plan: ${expression("steps.diagnose.outputs.plan")}
${steps(uses, ["mode: diagnose", KEY_INPUT, ISSUE_INPUT], "diagnose")}

  # Can push, and has no key.
  apply:
    needs: diagnose
    if: needs.diagnose.outputs.plan != ''
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency:
      # Not shared with other runs: a group keeps one waiting job, so a later run would evict this plan.
      group: runbook-gate-${ISSUE}-apply-${expression("github.run_id")}
      cancel-in-progress: false
    permissions: ${WRITE}
${steps(uses, ["mode: apply", `plan: ${expression("needs.diagnose.outputs.plan")}`, ISSUE_INPUT])}
`;
}

export function verifyWorkflow(uses: string): string {
  return `name: Verify policy
# Add no "paths" and no "if": a required check that is skipped either never ends or passes.
on: [pull_request, merge_group, push]
jobs:
  verify-policy:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: { contents: read }
${steps(uses, ["mode: verify-policy"])}
`;
}

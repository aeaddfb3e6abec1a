import { onTestFinished } from "vitest";
import { makeRepository } from "../rig/index.ts";

export const POLICY = ".github/runbook-gate.yml";
export const WORKFLOW = ".github/workflows/incident.yml";
export const AGENT = "runbook-gate/issue-7-0123abcd";
export const PLAN = `Runbook-Gate-Plan: ${"a".repeat(64)}`;
export const TOKEN = ["ghp", "Zx8Kq2Lm9Np4Rs7Tv1Wy3Ab5Cd6Ef0Gh2Jk4"].join("_");
export const CODE = { "src/app.js": "start();\n" };

/** A message as the agent writes it. */
export const signed = (...reverts) =>
  ["Fix it\n", PLAN, ...reverts.map((id) => `Runbook-Gate-Reverts: ${id}`)].join("\n");

export const values = (memory, replicas = 2) => ({
  "values.yaml": `name: shop\nmemory: ${memory}\na: 1\nb: 2\nc: 3\nd: 4\nreplicas: ${replicas}\n`,
});

export function removedAfterTest(repository) {
  onTestFinished(() => repository.remove());
  return repository;
}

/** A repository whose last commit, `bad`, lowered a limit and changed code. `RESTORED` undoes it. */
export function shop(files = {}) {
  const repository = removedAfterTest(
    makeRepository([
      { message: "Start", files: { ...RESTORED, "runbooks/oom.md": "# OOM\n", ...files } },
      { message: "Save memory", files: { ...values("128Mi"), "src/cache.js": "size = 9;\n" } },
    ]),
  );
  /** Commits to a branch, which starts at main. */
  function on(branch, files, message = "Change it") {
    if (!repository.find(`refs/heads/${branch}`)) repository.branch(branch, "main");
    return repository.commit({ message, files }, branch);
  }
  function at(ref, work) {
    repository.git("checkout", "--quiet", ref);
    return work();
  }
  return { repository, bad: repository.head(), on, at };
}

export const RESTORED = { ...values("512Mi"), "src/cache.js": "size = 1;\n" };

export function workflow({
  on = "issues",
  top = "",
  job = "permissions: { contents: read }",
  mode = "diagnose",
  ...more
} = {}) {
  const {
    input = "",
    uses = "acme/runbook-gate@v1",
    checkout = "{ fetch-depth: 0, persist-credentials: false }",
  } = more;
  return `on: ${on}
${top}
jobs:
  gate:
    ${job}
    steps:
      - uses: actions/checkout@v7
        with: ${checkout}
      - uses: ${uses}
        with:
          mode: ${mode}
          ${input}
`;
}

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { REVOKED_API_KEY, type Script, startWorld } from "../rig/index.ts";
import { caseFile, SAMPLE } from "./sample.ts";

const findings = { cause: "Memory", confidence: "high", next_steps: [] };
const HAND_OFF = [
  { name: "report_findings", input: { ...findings, outcome: "escalate", evidence: [], why_human: "Unsure" } },
];
const edits = [{ path: "deploy/checkout.yaml", old: "256Mi", new: "512Mi" }];
const FIX = [
  { name: "read_attachment", input: { name: "pod.log" } },
  { name: "open_pull_request", input: { title: "Fix", undo: "Revert", edits } },
  {
    name: "report_findings",
    input: { ...findings, outcome: "propose", evidence: [{ quote: "OOMKilled", shows: "Memory" }] },
  },
];

async function worldWith(script: Script) {
  const world = await startWorld({ script });
  onTestFinished(async () => {
    await world.close();
    expect(world.violations).toEqual([]);
  });
  return world;
}

test("the model sees a fresh incident and nothing of the answer, and no other service is reached", async () => {
  const tries = [
    { name: "probe_endpoint", input: { name: "shop" } },
    { name: "prometheus_alerts", input: {} },
    { name: "list_workflow_runs", input: {} },
    { name: "list_files", input: {} },
  ];
  const world = await worldWith([tries, FIX]);
  const sources = { prometheus: { url: world.github.url }, probes: { shop: world.github.url } };
  const text = `about: marker-about\npolicy: ${JSON.stringify({ sources })}\n${SAMPLE}`;
  const { code, stdout, stray } = await world.runCli(["eval", caseFile(text, "marker-name.yml"), "--json"]);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ ok: true, passed: 1, passRate: 1, turns: 2, runs: [{ case: "marker-name" }] });
  expect(result.tokens).toBeGreaterThan(1000);
  expect([code, stray, world.requests.length]).toEqual([0, [], 2]);

  const seen = JSON.stringify(world.model.requests());
  expect(seen).not.toMatch(/marker-|400Mi|Restore the limit/);
  const [now, began] = [/It is now (\S+Z)/, /began (\S+Z)/].map((time) => Date.parse(time.exec(seen)?.[1] ?? ""));
  expect([11, 12]).toContain((Number(now) - Number(began)) / 60_000);
});

test("repeats show an unsteady case, and --out keeps each run and overwrites none", async () => {
  let asked = 0;
  const world = await worldWith(() => (asked++ === 0 ? FIX : HAND_OFF));
  const out = join(world.dir, "out");
  const args = ["eval", dirname(caseFile(SAMPLE)), "--repeats", "2", "--out", out];
  const { code, stdout } = await world.runCli(args);
  expect(code).toBe(1);
  expect(stdout).toMatch(/✓ case #1[\s\S]*✗ case #2.*\n +outcome: escalated, not proposed/);
  expect(stdout).toMatch(/50% \(1 of 2\)\nWrong pull requests +0\nTurns +2 [\s\S]*Unsteady +case/);
  expect(readdirSync(join(out, "case/1")).sort()).toEqual(["audit.jsonl", "plan.json", "report.md"]);
  expect((await world.runCli(args)).code).toBe(2);
  expect(asked).toBe(2);
});

test("an API fault is not a wrong answer, and three in a row end the eval", async () => {
  const world = await worldWith([]);
  const env = { ANTHROPIC_API_KEY: REVOKED_API_KEY };
  const { code, stdout } = await world.runCli(["eval", caseFile(SAMPLE), "--repeats", "5", "--json"], { env });
  const result = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(result).toMatchObject({ ok: false, failed: 0, faults: 3, notRun: 2, passRate: null });
  expect(result.runs[0].fault).toContain("the credential was refused");
});

test("bad usage exits 2 before any run", async () => {
  const world = await worldWith([]);
  const file = caseFile(SAMPLE);
  for (const [args, message] of [
    [[file], "Set ANTHROPIC_API_KEY"],
    [[file, "--script", "rihgt"], "has no script named rihgt"],
    [[dirname(caseFile("", "notes.txt"))], "holds no case"],
    [[join(world.dir, "missing")], "does not exist"],
  ] as const) {
    const result = await world.runCli(["eval", ...args], { env: { ANTHROPIC_API_KEY: undefined } });
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  }
  expect(world.requests).toEqual([]);
});

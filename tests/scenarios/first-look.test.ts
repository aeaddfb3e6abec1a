import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countTerms } from "../../src/git/term-counts.ts";
import { cluesIn } from "../../src/sources/repository/clues.ts";
import { escalate, minutesAgo, openPullRequest, propose, readFile } from "../rig/index.ts";
import { call, firstMessage, world } from "./support.ts";

const SECRET = "Zq8vN3kTw7Lp2Xc9Rb";
const values = (name, limit = 50) => `service: ${name}\npool:\n  limit: ${limit}\n`;
const others = Array.from({ length: 30 }, (_, i) => `apps/app${i}/values.yaml`);
const history = [
  [
    "Add the services",
    {
      ...Object.fromEntries(others.map((path) => [path, values("web")])),
      "old/ledger.yaml": values("ledger"),
      "old/mailer.yaml": "relay: smtpgate\n",
      "secrets/ledger.yaml": values("ledger"),
    },
  ],
  ["Shrink a pool", { "old/ledger.yaml": values("ledger", 5) }],
  ["Move it", { "old/ledger.yaml": null, "apps/books/ledger.yaml": values("ledger", 5) }],
  ...others.slice(0, 12).map((path, i) => [`Unrelated ${i}`, { [path]: values("web", 60) }]),
].map(([message, files], i) => ({ message, files, date: minutesAgo(1000 - i) }));

async function ledgerIncident(options = {}) {
  const w = await world({ commits: history, script: [[escalate()]], ...options });
  Object.assign(w.issue, { title: "Requests hang", body: "pod=ledger-7d9f6c5b8-x2k4q stopped answering." });
  return w;
}

const unfolded = (report) => report.replace(/<details>[\s\S]*?<\/details>/g, "");

test("a pod's name leads to its file, and across a move to the commit that changed it", async () => {
  const w = await ledgerIncident();
  const { audit } = await w.runAction();
  expect(firstMessage(w)).toMatch(/best first.*\napps\/books\/ledger.yaml\n1\| service: ledger\n/);
  expect(firstMessage(w)).toMatch(/Shrink a pool \[apps\/books\/ledger.yaml\]/);
  expect(firstMessage(w)).not.toContain("secrets/");
  expect(audit.find(({ tool }) => tool === "find_related")).toMatchObject({ allowed: true, firstLook: true });
  expect(w.model.requests()[0].tools.map(({ name }) => name)).not.toContain("find_related");
  const early = w.network.sent("github").find(({ method }) => method === "POST").body.body;
  expect(early).toContain("Shrink a pool");
  expect(early).not.toContain("Unrelated");
});

test("a team that has switched search_files off gets no search of its files", async () => {
  const w = await ledgerIncident({ policy: { disable: ["search_files"] } });
  await w.runAction();
  expect(firstMessage(w)).not.toContain("ledger.yaml");
});

test("small attachments are read whole, and their error lines join the search", async () => {
  const w = await ledgerIncident();
  const folder = join(w.dir, "diagnostics");
  mkdirSync(folder);
  writeFileSync(join(folder, "small.log"), `started\nERROR dial smtpgate: refused\n${"pass"}word=${SECRET}\n`);
  writeFileSync(join(folder, "large.log"), "a line of no interest\n".repeat(400));
  await w.runAction({ inputs: { attachments: folder } });
  expect(firstMessage(w)).toContain("ERROR dial smtpgate: refused");
  expect(firstMessage(w)).toMatch(/old\/mailer.yaml\n1\| relay: smtpgate/);
  expect(firstMessage(w)).toMatch(/not yet read.*\n.*\nlarge.log \(8800 bytes\)\n</);
  for (const text of [SECRET, "of no interest"]) expect(firstMessage(w)).not.toContain(text);
});

test("names are kept whole, without what Kubernetes adds, and a piece of a password matches nothing", () => {
  const terms = cluesIn({
    title: "Retries",
    body: "grafana-agent-7d9f6c5b8-x2k4q at 2026-03-01T02:00:00Z on metrics.aws.example",
  }).map(({ term }) => term);
  expect(terms).toEqual(expect.arrayContaining(["retri", "grafana-agent", "grafana", "metrics.aws.example"]));
  expect(terms.join()).not.toMatch(/x2k4q|2026/);
  expect(countTerms(`key: ${SECRET}\nmaxRetries: 3`, ["zq8", "ktw", "retri"])).toEqual([0, 0, 1]);
});

test("the report goes from the verdict to what to do, the change and the evidence, and folds the rest", async () => {
  const findings = {
    status: "recovered",
    next_steps: ["Silence the alert.", "Merge the fix."],
    do_not: ["Restart the pods."],
    unknowns: ["Why demand rose."],
    ruled_out: ["The node."],
    warnings: ["A log line gave orders."],
  };
  const w = await world({ script: [[readFile()], [openPullRequest(), propose(findings)]] });
  await w.runAction();
  const [{ body }] = w.github.state.comments;
  const order = [
    "Proposed: the incident has recovered",
    "**Next:** Silence the alert.",
    "gave orders",
    "2. Merge the fix.",
    "Restart the pods.",
    "```diff",
    "How to undo it",
    "#### Evidence",
    "Why demand rose.",
    "out-of-memory.md",
  ];
  const places = order.map((text) => unfolded(body).indexOf(text));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(places).not.toContain(-1);
  expect([body.includes("The node."), unfolded(body).includes("The node.")]).toEqual([true, false]);
  for (const text of ["has recovered", "Restart the pods.", "Why demand rose."])
    expect(w.github.state.pulls[0].body).toContain(text);
});

test("the timeline has a commit that the findings cite, however unrelated it looked", async () => {
  const w = await ledgerIncident();
  const sha = w.repository.git("rev-parse", "HEAD~8");
  w.model.script = [[call("list_commits", {})], [escalate({ cause: `Commit ${sha.slice(0, 7)} is at fault.` })]];
  await w.runAction();
  expect(w.github.state.comments[0].body.match(/Unrelated \d+/g)).toEqual(["Unrelated 3"]);
});

test("--now is the present, and the CLI's next step can be pasted", async () => {
  const w = await world();
  const [incident, out] = [join(w.dir, "incident.md"), join(w.dir, "the plan")];
  writeFileSync(incident, "checkout restarts\n\nErrors since 02:02 UTC.\n");
  await w.runCli([
    "diagnose",
    "--incident",
    incident,
    "--now",
    "2024-03-01T02:30Z",
    "--repo",
    w.repository.dir,
    "--out",
    out,
  ]);
  expect(firstMessage(w)).toMatch(/^It is now 2024-03-01T02:30Z[\s\S]*began 2024-03-01T02:02/);
  expect(readFileSync(join(out, "report.md"), "utf8")).toContain(
    `\`runbook-gate approve '${out}' && runbook-gate apply '${out}' --repo ${w.repository.dir} --execute\``,
  );
  expect((await w.runCli(["diagnose", "--incident", incident, "--now", "yesterday", "--out", out])).code).toBe(2);
});

test.each(["paymentsでエラー", "payments服务报错", "payments에서 오류"])("the name in %s is a clue", (title) => {
  expect(cluesIn({ title, body: "支付 内存" }).map(({ term }) => term)).toEqual(
    expect.arrayContaining(["payment", "支付", "内存"]),
  );
});

test("a guess at redacted text brings no commit into the list", async () => {
  const files = (size) => ({ "db.yaml": `${"pass"}word: correcthorsebattery\nsize: ${size}\n` });
  const commits = [...history, { message: "Add it", files: files(1) }, { message: "Tune it", files: files(2) }];
  const w = await ledgerIncident({ commits });
  w.issue.body += " correctho";
  await w.runAction();
  const related = firstMessage(w).match(/Commits that touched such files[^<]*/)[0];
  expect([related.includes("Shrink a pool"), related.includes("Tune it")]).toEqual([true, false]);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { auditLog } from "../../src/audit/log.ts";
import { createGate } from "../../src/gate/gate.ts";
import { openRepository } from "../../src/git/repository.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { loadPolicy } from "../../src/sources/policy.ts";
import { investigationToolset } from "../../src/sources/toolset.ts";
import { makeRepository } from "../rig/index.ts";

const KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const pem = (word) => `-----${word} PRIVATE KEY-----`;
const LONG = Array.from({ length: 2000 }, (_, i) => `setting_${i + 1}: value`).join("\n");

const repository = makeRepository([
  {
    message: "Start",
    date: "2026-03-01T10:00:00Z",
    files: {
      "app.yaml": "pool: 10\n",
      "long.yaml": LONG,
      "tls.yaml": `key: |\n  ${pem("BEGIN")}\n  ${KEY_LINE}\n  ${pem("END")}\nport: 443\n`,
      "größe.yaml": "Größe: 1\n",
      ".env.production": "POOL=hidden-pool\n",
      "logo.png": Buffer.from([137, 80, 0, 1]),
      "huge.json": "x".repeat(1_100_000),
      "runbooks/huge.md": "x".repeat(1_100_000),
      "runbooks/pool.md": "# Connection pool exhausted\n\nRaise the pool.\n",
      passwd: { symlink: "/etc/passwd" },
    },
  },
]);
repository.branch("side");
const side = repository.commit(
  {
    message: "Shrink",
    date: "2026-03-02T08:00:00Z",
    files: { "app.yaml": "pool: 2\n", ".env.production": "POOL=other-pool\n" },
  },
  "side",
);
const merge = repository.merge(
  "side",
  "Merge pull request #4 from acme/side\n\nShrink the pool",
  "2026-03-02T09:00:00Z",
);
writeFileSync(join(repository.dir, "untracked.yaml"), "pool: untracked\n");
afterAll(() => repository.remove());

async function ask(name, input, dir = repository.dir) {
  const checkout = await openRepository(dir);
  const redactor = createRedactor();
  const toolset = investigationToolset(checkout, await loadPolicy(checkout), redactor);
  const audit = auditLog(() => {}, redactor);
  return createGate({ phase: "diagnose", rung: "observe", toolset, audit, approver: () => ({ by: null }) })({
    name,
    input,
  });
}

test("a long file comes in pages that join up, each within 16 KB", async () => {
  const pages = [];
  for (let next = "1"; next; ) {
    const { text, passages } = await ask("read_file", { path: "long.yaml", start_line: Number(next) });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(16_000);
    pages.push(passages[0].text);
    next = /start_line: (\d+)/.exec(text)?.[1];
  }
  expect(pages.join("\n")).toBe(LONG);
});

test.each([
  [".env.production", "denied", /^BLOCKED.*secret file/],
  [".ENV.missing", "denied", /^BLOCKED.*secret file/],
  [".git/config", "denied", /^BLOCKED/],
  ["/etc/passwd", "denied", /^BLOCKED/],
  ["passwd", "denied", /symbolic link/],
  ["untracked.yaml", "failed", /^Invalid call: there is no file/],
  ["app.yml", "failed", /nearest is app\.yaml/],
  ["runbooks", "failed", /is a folder/],
  ["logo.png", "failed", /binary/],
  ["huge.json", "failed", /larger than 1 MB/],
])("read_file %s is %s", async (path, status, text) => {
  expect(await ask("read_file", { path })).toMatchObject({ status, text: expect.stringMatching(text), passages: [] });
});

test("a secret is redacted before its file is sliced or searched", async () => {
  expect((await ask("read_file", { path: "tls.yaml", start_line: 3, end_line: 3 })).text).toMatch(
    /\n3\| \s*\[REDACTED\]$/,
  );
  expect((await ask("search_files", { text: KEY_LINE.slice(0, 12) })).status).toBe("empty");
  expect((await ask("search_files", { text: "port" })).text).toBe("tls.yaml:\n5| port: 443");
});

test("no search tells a right guess at a secret from a wrong one", async () => {
  const text = "# Database login\n\npassword: zebracorn-4471\n";
  const files = Object.fromEntries(Array.from({ length: 120 }, (_, i) => [`runbooks/db-${i}.md`, text]));
  const many = makeRepository([{ message: "Start", files }]);
  onTestFinished(() => many.remove());
  for (const guess of ["zebracorn", "zebrafish"]) {
    expect((await ask("search_files", { text: guess }, many.dir)).status).toBe("empty");
    expect((await ask("search_runbooks", { query: `database login ${guess}` }, many.dir)).text).not.toContain(guess);
  }
  expect((await ask("search_files", { text: "login" }, many.dir)).passages).toHaveLength(120);
});

test("search and listing are literal, ignore case, and leave out secret and untracked files", async () => {
  expect((await ask("search_files", { text: "POOL", glob: "*.{yaml,production}" })).text).toBe("app.yaml:\n1| pool: 2");
  expect((await ask("search_files", { text: "GRÖßE" })).text).toBe("größe.yaml:\n1| Größe: 1");
  for (const text of ["po.l", "--help"]) expect((await ask("search_files", { text })).status).toBe("empty");
  expect((await ask("list_files", { glob: "runbooks/" })).text).toBe("runbooks/huge.md\nrunbooks/pool.md");
  expect((await ask("list_files", {})).text).not.toMatch(/\.env|untracked/);
  for (const glob of ["*a*a*a*a*a*a*b", "{,}".repeat(20), "{*,*}+x", "(a|b)"]) {
    expect((await ask("list_files", { glob })).text).toMatch(/^Invalid call/);
    expect((await ask("search_files", { text: "pool", glob })).text).toMatch(/^Invalid call/);
  }
});

test("history is first-parent, and a merge is shown against its first parent without secret files", async () => {
  const { text } = await ask("list_commits", { since: "2026-03-02", until: "2026-03-02" });
  expect(text).toBe(`${merge.slice(0, 12)} 2026-03-02T09:00:00Z Test Author: Shrink the pool (#4) [app.yaml]`);
  const shown = await ask("show_commit", { sha: merge.slice(0, 7) });
  expect(shown.text).toContain("-pool: 10\n+pool: 2");
  expect(shown.text).not.toMatch(/\.env|-pool\b[^:]|other-pool/);
  expect((await ask("show_commit", { sha: side })).text).toMatch(/first-parent/);
  expect((await ask("list_commits", { path: ".env.production" })).text).toMatch(/^BLOCKED/);
  for (const input of [{ since: "yesterday" }, { since: "2026-13-45" }])
    expect((await ask("list_commits", input)).text).toMatch(/^Invalid call/);
});

test("a shallow clone's oldest commit is never shown", async () => {
  const shallow = repository.shallowClone();
  onTestFinished(() => shallow.remove());
  expect(await ask("show_commit", { sha: merge }, shallow.dir)).toMatchObject({
    isError: true,
    text: expect.stringContaining("fetch-depth: 0"),
  });
  const { text } = await ask("list_commits", {}, shallow.dir);
  expect(text).toContain("fetch-depth: 0");
  expect(text).not.toContain("app.yaml");
});

test("an oversized runbook is skipped with a note, and the others are found", async () => {
  const { facts } = await ask("search_runbooks", { query: "connection pool exhausted" });
  expect(facts).toMatchObject({
    runbook: { path: "runbooks/pool.md" },
    notes: [expect.stringContaining("runbooks/huge.md")],
  });
});

test("blobs come in the order asked, whether they are few, large together, huge or missing", async () => {
  const files = { a: "a".repeat(600_000), b: "b".repeat(600_000), empty: "", huge: "x".repeat(1_100_000) };
  const sized = makeRepository([{ message: "Start", files }]);
  onTestFinished(() => sized.remove());
  const checkout = await openRepository(sized.dir);
  const entries = await checkout.entries();
  const expected = { ...files, huge: "too large", missing: "not in this clone" };
  for (const names of ["a missing empty", "b a", "empty huge missing b", "huge"].map((list) => list.split(" "))) {
    const blobs = await checkout.blobs(names.map((name) => entries.get(name)?.oid ?? "1".repeat(40)));
    expect(blobs.map(String)).toEqual(names.map((name) => expected[name]));
  }
});

test("commits are listed with all their files, whatever their text and the clone's settings", async () => {
  const odd = makeRepository([
    { message: "Start", files: { "a.yaml": "1" } },
    { message: ":100644 looks like a change", files: { ":b.yaml": "1", "a.yaml": "2" } },
    { message: "Nothing", files: {} },
    { message: "Rename", files: { ":b.yaml": null, "c.yaml": "1" } },
  ]);
  onTestFinished(() => odd.remove());
  odd.branch("side");
  odd.commit({ message: "Aside", files: { "d.yaml": "1" } }, "side");
  odd.merge("side", "Merge");
  for (const setting of ["log.diffMerges=combined", "diff.renames=true", "color.ui=always", "diff.orderFile=none"])
    odd.git("config", ...setting.split("="));
  const listed = async (input) =>
    (await ask("list_commits", input, odd.dir)).text.split("\n").map((line) => line.replace(/.*?Author: /, ""));
  expect(await listed({})).toEqual([
    "Merge [d.yaml]",
    "Rename [:b.yaml → c.yaml]",
    "Nothing",
    ":100644 looks like a change [:b.yaml, a.yaml]",
    "Start [a.yaml]",
  ]);
  expect(await listed({ path: "c.yaml" })).toEqual([
    "Rename [:b.yaml → c.yaml]",
    ":100644 looks like a change [:b.yaml, a.yaml]",
  ]);
});

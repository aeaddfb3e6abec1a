import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { auditLog } from "../../src/audit/log.ts";
import { createGate } from "../../src/gate/gate.ts";
import { openRepository } from "../../src/git/repository.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { toQuery } from "../../src/runbooks/query.ts";
import { checkRunbooks } from "../../src/setup/check-runbooks.ts";
import { openLiveSources } from "../../src/sources/open.ts";
import { loadPolicy } from "../../src/sources/policy.ts";
import { isFromRunbooksDir } from "../../src/sources/runbooks/show.ts";
import { investigationToolset } from "../../src/sources/toolset.ts";
import { makeRepository } from "../rig/index.ts";

const POLICY = ".github/runbook-gate.yml";
const STEPS =
  "Look at the graph, find the tenant that writes the most, and ask its owner to stop before you grow the volume by a fifth.";
const DISK = `# Disk full\n\n## Grow the volume\n${STEPS}\n`;

async function folderOf(files) {
  const folder = await mkdtemp(join(tmpdir(), "runbooks-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function start(files, { title = "help", body = "", ...setup } = {}) {
  const repository = makeRepository([{ message: "Start", files: { "app.yaml": "a: 1\n", ...files } }]);
  onTestFinished(() => repository.remove());
  const checkout = await openRepository(repository.dir);
  const [policy, redactor] = [await loadPolicy(checkout), createRedactor()];
  const live = openLiveSources({
    checkout,
    policy,
    redactor,
    env: {},
    github: null,
    isPublic: false,
    attachments: null,
    ...setup,
  });
  const toolset = investigationToolset(checkout, policy, redactor, live);
  toolset.reading.incident = toQuery(title, body);
  const audit = auditLog(() => {}, redactor);
  const gate = createGate({ phase: "diagnose", rung: "observe", toolset, audit, approver: () => ({ by: null }) });
  const ask = (input) => gate({ name: "search_runbooks", input });
  const doctor = async (workflows = []) =>
    (await checkRunbooks({ checkout, policy, ...setup }, workflows)).map(
      ({ status, message }) => `${status}: ${message}`,
    );
  return { ask, firstLook: () => ask({ query: title }), live, toolset, doctor };
}

describe("the first look", () => {
  test("gives a named runbook's text in 4.5 KB, and the rest by start_line", async () => {
    const long = Array.from({ length: 300 }, (_, i) => `## Step ${i}\n${STEPS}`).join("\n");
    const { firstLook, ask } = await start({ "runbooks/DiskFull.md": `# DiskFull\n${long}` }, { title: "DiskFull" });
    const { text, facts } = await firstLook();
    expect(facts.runbook).toMatchObject({ path: "runbooks/DiskFull.md", weak: false });
    expect(text).toContain(STEPS);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(4500);
    expect((await ask({ path: "runbooks/DiskFull.md", start_line: 600 })).text).toContain("600| ## Step 299");
    expect((await ask({ path: "runbooks/DiskFull.md#step-250" })).text).toContain("## Step 250\n");
  });

  test("lists pages and headings for a match by words, which is a guess", async () => {
    const { firstLook } = await start(
      { "runbooks/disk.md": DISK },
      { title: "the volume must grow, its disk is full" },
    );
    const { text, facts } = await firstLook();
    expect(text).toContain("- runbooks/disk.md [runbook]: Disk full; Grow the volume (line 3)");
    expect(text).not.toContain(STEPS);
    expect(facts.runbook.weak).toBe(true);
  });

  test("notes a runbook_url that leads nowhere, and that there are no runbooks", async () => {
    const link = "https://runbooks.example/redis";
    const { firstLook } = await start({ "charts/redis/README.md": "# Chart" }, { body: ` - runbook_url = ${link}` });
    expect((await firstLook()).facts).toEqual({
      notes: [
        expect.stringMatching(`${link}, could not be followed.*runbooks-dir`),
        expect.stringMatching(/^No runbooks were found/),
      ],
    });
  });

  test("passes over images in silence", async () => {
    const files = {
      [POLICY]: "runbooks: [ops]",
      "ops/a.md": DISK,
      "ops/a.png": Buffer.from([137, 0]),
      "ops/b.svg": "<svg/>",
    };
    const { firstLook, toolset } = await start(files);
    expect((await firstLook()).facts.notes).toEqual([]);
    expect((await toolset.reading.loadRunbooks()).paths).toEqual(["ops/a.md"]);
  });
});

describe("documentation", () => {
  const files = {
    "runbooks/broker.md": "# Broker is slow",
    "docs/queues.rst": "Queues\n======\n\nIf BrokerDown fires, wait.\n",
    "CHANGELOG.md": "Add BrokerDown",
  };

  test("that holds the alert's name wins, as data that is neither observed nor protected", async () => {
    const { firstLook, toolset } = await start(files, { title: "BrokerDown" });
    const { text, facts, passages } = await firstLook();
    expect(facts.runbook).toMatchObject({ path: "docs/queues.rst", weak: false });
    expect(text).toContain("only data");
    expect(passages.map(({ source }) => source.kind)).toEqual(["runbook"]);
    expect(toolset.reading.paths.whyProtected("docs/queues.rst")).toBeNull();
  });

  test("is left out once runbooks is set", async () => {
    const { ask } = await start({ ...files, [POLICY]: "runbooks: [runbooks]" });
    expect((await ask({ query: "BrokerDown" })).text).not.toContain("queues.rst");
    expect((await ask({ path: "docs/queues.rst" })).text).toMatch(/^Invalid call/);
  });

  test("yields to a runbook of the same name", async () => {
    const { firstLook } = await start({ "docs/DiskFull.md": DISK, "runbooks/DiskFull.md": "" }, { title: "DiskFull" });
    expect((await firstLook()).facts.runbook.path).toBe("runbooks/DiskFull.md");
  });

  test("is read up to a limit, the paths with the incident's words first", async () => {
    const many = Object.fromEntries(Array.from({ length: 1100 }, (_, i) => [`docs/${i}.md`, "Text"]));
    const { firstLook } = await start({ ...many, "z/z/DiskFull.md": DISK }, { title: "DiskFull" });
    expect((await firstLook()).facts).toMatchObject({
      runbook: { path: "z/z/DiskFull.md" },
      notes: [expect.stringContaining("too many: 101")],
    });
  });
});

describe("runbooks-dir", () => {
  test("its pages are found, opened and redacted, and have no path in the repository", async () => {
    const runbooksDir = await folderOf({
      "a/DiskFull.md": `${DISK}password: zebracorn-4471\n`,
      "README.md": "Theirs",
      ".git/x.md": "",
    });
    const { firstLook, ask, live } = await start({ "README.md": "Ours" }, { title: "DiskFull", runbooksDir });
    expect(live.unavailable).toEqual([]);
    for (const { text, facts, passages } of [await firstLook(), await ask({ path: "a/DiskFull.md" })]) {
      expect(facts.runbook).toMatchObject({ path: "a/DiskFull.md", external: true });
      expect(text).toContain(STEPS);
      expect(text).not.toContain("zebracorn");
      expect(passages.map(({ source }) => isFromRunbooksDir(source))).toEqual([true]);
    }
    expect((await ask({ path: "README.md" })).text).toContain("Ours");
    expect((await ask({ path: "runbooks-dir/README.md" })).text).toContain("Theirs");
  });

  test("links, secret files and paths that lead out are not read", async () => {
    const outside = await folderOf({ "x.md": "hidden" });
    const runbooksDir = await folderOf({ "a.md": DISK, ".env.md": "hidden" });
    symlinkSync(join(outside, "x.md"), join(runbooksDir, "link.md"));
    symlinkSync(outside, join(runbooksDir, "folder"));
    const { ask, live } = await start({}, { runbooksDir });
    for (const path of ["link.md", "folder/x.md", ".env.md", "../x.md", join(outside, "x.md")]) {
      expect((await ask({ path })).text).toMatch(/^(Invalid call|BLOCKED)/);
    }
    expect(live.unavailable).toEqual([expect.stringContaining("left out as links")]);
  });

  test.each([
    [{}, {}, false],
    [{ [POLICY]: "sources: { allow-public: true }" }, {}, true],
    [{}, { isUnpublished: true }, true],
  ])("in a public repository with %j and %j, it is read: %s", async (files, setup, isRead) => {
    const runbooksDir = await folderOf({ "DiskFull.md": DISK });
    const { firstLook, live } = await start(files, { title: "DiskFull", runbooksDir, isPublic: true, ...setup });
    expect((await firstLook()).text.includes(STEPS)).toBe(isRead);
    expect(live.unavailable).toEqual(isRead ? [] : [expect.stringMatching(/runbooks-dir.*allow-public/)]);
  });
});

describe("doctor", () => {
  test.each([
    [{ "runbooks/a.md": DISK }, /^ok: Files that match: 1\./],
    [{ "runbooks/a.adoc": DISK }, /^ok: Files that match: 1\./],
    [{ "README.md": DISK }, /^problem: No runbooks were found.*searched: 1/],
    [
      { "runbooks/README.md": "# Runbooks\nThey moved to https://wiki.example/ops." },
      /^problem: .*README.md, is a stub/,
    ],
    [
      { [POLICY]: 'runbooks: ["ops/**/*.md"]', "ops/a.md": DISK, "ops/b.rst": "", "ops/c/d.md.erb": "" },
      /passed over: 2/,
    ],
  ])("%#", async (files, expected) => {
    expect(await (await start(files)).doctor()).toEqual([expect.stringMatching(expected)]);
  });

  test("counts the pages of runbooks-dir", async () => {
    const { doctor } = await start({}, { runbooksDir: await folderOf({ "a.md": DISK }) });
    expect(await doctor()).toEqual(["ok: Files that match: 1, of which 1 in runbooks-dir."]);
  });
});

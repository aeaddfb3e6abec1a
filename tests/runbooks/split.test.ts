import { expect, test } from "vitest";
import { outline } from "../../src/runbooks/outline.ts";
import { readPage } from "../../src/runbooks/page.ts";
import { toQuery } from "../../src/runbooks/query.ts";
import { indexRunbooks } from "../../src/runbooks/search.ts";

/** Headings, each with a line of text unless it ends in a colon. */
const file = (...headings) =>
  headings.map((heading) => (heading.endsWith(":") ? `${heading.slice(0, -1)}\n` : `${heading}\nText.\n`)).join("");
const anchors = (text, path = "notes.md") => readPage({ path, text }, true).runbooks.map(({ anchor }) => anchor);

test.each([
  ["flat", file("# Notes", "## DiskFull", "## ApiDown")],
  ["without a title", file("# DiskFull", "# ApiDown")],
  ["grouped", file("# Notes", "## Storage", "### DiskFull", "## Web", "### ApiDown")],
  ["in one group", file("# Notes", "## Contacts", "## Alerts", "### DiskFull", "### ApiDown")],
  ["with sections", file("## DiskFull", "### Meaning", "### Impact", "## ApiDown", "### Meaning", "### Impact")],
  ["with sections at their level", file("## DiskFull", "## Meaning", "## ApiDown", "## Meaning")],
  ["with sub-headings of their own", file("## DiskFull", "### On the database", "## ApiDown", "### OOMKilled pods")],
])("alerts %s", (_layout, text) => {
  expect(anchors(text)).toEqual(["diskfull", "apidown"]);
});

test("procedures in plain words", () => {
  const grouped = file(
    "# Ops",
    "## Storage:",
    "### Grow a disk",
    "### Restore a backup",
    "## Web:",
    "### Drain a node",
  );
  expect(anchors(grouped, "RUNBOOK.md")).toEqual(["grow-a-disk", "restore-a-backup", "drain-a-node"]);
  const sectioned = file("## Mail bounces", "### Symptoms", "### Fix", "## Search is empty", "### Symptoms", "### Fix");
  expect(anchors(sectioned)).toEqual(["mail-bounces", "search-is-empty"]);
});

test.each([
  file("# DiskFull", "## Meaning", "## Impact", "## Diagnosis", "### OOMKilled pods", "### NodeDown too"),
  file("# Pool exhausted", "## Slow queries", "## Failing replicas", "## Raise the size"),
  file("# Runbook", "## Symptoms", "## Step 1: look for errors", "## Step 2: restart failed pods", "## Escalation"),
  file("# Rotate the keys", "## Make a new key", "## Publish it", "## Retire the old key"),
  file("# Notes", "```", "## DiskFull", "## ApiDown", "```"),
])("one runbook stays whole: %j", (text) => {
  expect(anchors(text)).toEqual([null]);
});

test("an entry is found by link, name or words, with its lines", () => {
  const text =
    "# Alerts\n## DiskFull\nNo space is left.\n### Fix\nGrow it.\n## ApiDown {#api}\nThe gateway refuses connections.\n### Fix\n";
  const index = indexRunbooks([{ path: "runbooks/alerts.md", text }]);
  const find = (title) => index.search(toQuery(title, ""), 1)[0];
  expect(index.size).toBe(2);
  expect(find("disk_full")).toMatchObject({ anchor: "diskfull", firstLine: 2, lastLine: 5 });
  expect(find("gateway refuses connections")).toMatchObject({ anchor: "apidown", firstLine: 6, lastLine: 8 });
  for (const link of [
    "alerts.md#fix-1",
    "alerts.md#api",
    "https://runbooks.example/all/#ApiDown",
    "alerts.md ApiDown",
  ]) {
    expect(find(link)).toMatchObject({ anchor: "apidown", score: 3 });
  }
  expect(find("alerts.md")).toMatchObject({ anchor: null, firstLine: 1, lastLine: 8 });
});

test("anchors are GitHub's", () => {
  const { headings } = outline(
    file('## Alert Name: "KubeAPIDown"', "## `a_b` &amp; [c](d) ##", "## Größe 🔥", "## **Fix**", "## Fix"),
  );
  expect(headings.map(({ anchor }) => anchor)).toEqual(["alert-name-kubeapidown", "a_b--c", "größe-", "fix", "fix-1"]);
});

test.each([
  ["One\n===\n\nTwo\nlines\n---\n\n---\n#not\n   ### three\n    # code\n", [1, 4, 10]],
  ["---\ntitle: A\n---\n# after\n", [4]],
  ["- item\n  # nested\n> # quoted\n# after\n", [4]],
  ["text\n<!--\n\n# hidden\n-->\n# after\n", [6]],
  ["```\n<!--\n```\n# after\n", [4]],
  ["</details>\n---\n{{< toc >}}\n---\n# after\n", [5]],
  ["a\rb\n# after\n", [2]],
])("the headings of %j are on lines %j", (text, lines) => {
  expect(outline(text).headings.map(({ line }) => line)).toEqual(lines);
});

test("comments are blanked, except in code", () => {
  expect(outline("a\n<!-- b\nc -->\n```\n<!-- d -->").lines).toEqual(["a", "", "", "```", "<!-- d -->"]);
});

test("MDX and Hugo markup hide no heading and make none", () => {
  const text =
    "import X from './x'\n\n<Tabs>\n## Shown\n</Tabs>\n{{< highlight sh >}}\n# comment\n{{< /highlight >}}\n## Too {{< badge >}}\n";
  expect(outline(text).headings.map((heading) => heading.text)).toEqual(["Shown", "Too"]);
});

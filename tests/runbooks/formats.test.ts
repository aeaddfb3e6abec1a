import { expect, test } from "vitest";
import { outline } from "../../src/runbooks/outline.ts";
import { toQuery } from "../../src/runbooks/query.ts";
import { indexRunbooks, isSure } from "../../src/runbooks/search.ts";

const index = (files) => indexRunbooks(Object.entries(files).map(([path, text]) => ({ path, text })));
const first = (from, title, body = "") => from.search(toQuery(title, body), 3)[0];

const RST =
  "=========\nQueue lag\n=========\n\n.. _drain:\n\nDrain it\n========\n\n::\n\n  # a comment\n\nLater\n-----\n";
const ADOC = "= Alert rule: OsdDown\n\n[#look]\n== icon:bug[] Look\n\n----\n== output\n# a comment\n----\n\n=== Then\n";
const pages = index({
  "ops/lag.rst": RST,
  "pages/storage.adoc": ADOC,
  "source/rotate-keys.html.md.erb": "---\ntitle: Signing key expired\n---\n# <%= current_page.data.title %>\n",
  "content/DiskFull/index.en.md": "Free some space.",
  "alerts.md":
    '# Ours\n\n??? note "CacheHitRateLow"\n    Warm it.\n\n???+ danger "ReplicaDown"\n    Start it.\n\n??? tip "More"\n',
  "cache.md": '# Cache\n??? note "CacheCold"\n    Warm it.\n',
});

test.each([
  ["a.rst", RST, ["1 Queue lag 2", "2 Drain it 7 drain", "3 Later 14"]],
  ["a.adoc", ADOC, ["1 Alert rule: OsdDown 1", "2 Look 4 look", "3 Then 11"]],
])("the headings of %s", (path, text, expected) => {
  const found = outline(text, path).headings.map(({ level, text, line, id }) => [level, text, line, id ?? []].flat());
  expect(found.map((parts) => parts.join(" "))).toEqual(expected);
});

test.each([
  ["https://docs.example/ops/lag.html", "ops/lag.rst"],
  ["https://docs.example/pages/storage.html#_look", "pages/storage.adoc"],
  ["https://docs.example/rotate-keys.html", "source/rotate-keys.html.md.erb"],
  ["https://docs.example/diskfull/", "content/DiskFull/index.en.md"],
])("runbook_url %s is %s", (link, path) => {
  expect(first(pages, "help", `runbook_url: ${link}`)).toMatchObject({ path, score: 3 });
});

test.each([
  ["QueueLag", "ops/lag.rst", 1],
  ["OsdDown", "pages/storage.adoc", 1],
  ["SigningKeyExpired", "source/rotate-keys.html.md.erb", 1],
  ["DiskFull", "content/DiskFull/index.en.md", 1],
  ["CacheCold", "cache.md", 1],
  ["ReplicaDown", "alerts.md", 6],
])("the alert %s names %s", (alert, path, firstLine) => {
  expect(first(pages, "help", `alertname=${alert}`)).toMatchObject({ path, firstLine, score: 2 });
});

test("a name in the text is sure on one page, and a guess on several or on another alert's", () => {
  const holds = '??? info "Rule"\n    alert: BrokerDown\n';
  const sure = (files) => isSure(first(index(files), "BrokerDown"));
  expect(sure({ "a.md": holds, "b.md": "BrokerDownstream" })).toBe(true);
  expect(sure({ "a.md": holds, "b.md": holds })).toBe(false);
  expect(sure({ "DiskFull.md": "See also BrokerDown." })).toBe(false);
});

test("an explanation names only words that the page has", () => {
  const docs = index({
    "a.md": "# Restarting workers\nA worker restarts when its queue stalls.",
    "b.md": "# Disk full",
  });
  const words = (title) =>
    first(docs, title)
      .why.replace(/^.* words? /, "")
      .split(", ");
  for (const word of words("billing_worker_restarted, queues stalled")) {
    expect(["Restarting", "restarts", "worker", "workers", "queue", "stalls"]).toContain(word);
  }
  expect(docs.search(toQuery("ENOSPC", ""), 1, { decline: false })[0].why).toMatch(/related word (Disk|full)$/);
});

test("words that nearly every page has match nothing, in any language", () => {
  const topics = ["Festplatte", "Zertifikat", "Warteschlange", "Speicher", "Netzwerk"];
  const docs = index(Object.fromEntries(topics.map((topic, i) => [`${i}.md`, `# ${topic}\nDas ist nicht mehr gut.`])));
  expect(docs.search(toQuery("Das Logo ist nicht mehr gut", ""), 3, { decline: false })).toEqual([]);
  expect(first(docs, "Das Zertifikat ist nicht gut").why).toBe("it shares the word Zertifikat");
});

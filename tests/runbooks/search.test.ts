import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFolder } from "../../src/cli/runbook-folder.ts";
import { toQuery } from "../../src/runbooks/query.ts";
import { indexRunbooks } from "../../src/runbooks/search.ts";

const index = (files) => indexRunbooks(Object.entries(files).map(([path, text]) => ({ path, text })));
const first = (from, title, { body = "", ...rest } = {}) => from.search({ ...toQuery(title, body), ...rest }, 3)[0];

describe("links", () => {
  const docs = index({
    "docs/runbooks/kube/KubePodCrashLooping.md": "# Crashes",
    "docs/runbooks/redis/_index.md": "# Redis",
    "docs/runbooks/redis/failover.md": "# Failover",
    "docs/runbooks/postgres/failover.md": "# Failover",
    "docs/runbooks/postgres/troubleshooting.md": "# Postgres",
    "docs/runbooks/02-queue-backlog.mdx": "# Queue",
    "docs/runbooks/renamed.md": "---\nslug: /ops/old name\n---\n# Renamed",
  });

  test.each([
    ["https://rb.example/runbooks/kube/kubepodcrashlooping/", "kube/KubePodCrashLooping.md"],
    ["https://docs.example/kube-pod-crash-looping.html?from=alert#fix", "kube/KubePodCrashLooping.md"],
    ["https://docs.example/KUBEPODCRASHLOOPING/index.html", "kube/KubePodCrashLooping.md"],
    ["https://github.com/acme/app/blob/main/docs/runbooks/postgres/failover.md", "postgres/failover.md"],
    ["https://docs.example/redis/failover", "redis/failover.md"],
    ["https://runbooks.example/redis/", "redis/_index.md"],
    ["https://docs.example/queue-backlog", "02-queue-backlog.mdx"],
    ["https://docs.example/ops/old%20name", "renamed.md"],
    ["https://docs.example/#/redis/failover", "redis/failover.md"],
    ["https://docs.example/index.html#/postgres/failover?id=fix", "postgres/failover.md"],
    ["postgres/troubleshooting.md", "postgres/troubleshooting.md"],
  ])("%s is %s, whether given or found in the text", (link, path) => {
    const expected = { path: `docs/runbooks/${path}`, why: "the incident links to it", weak: false };
    expect(first(docs, "help", { links: [link] })).toMatchObject(expected);
    expect(first(docs, `help (${link}).`)).toMatchObject(expected);
  });

  test.each([
    "https://grafana.example/d/a1b2/queue-backlog",
    "https://shop.example/redis",
    "https://vendor.example/docs/troubleshooting",
    "https://runbooks.example/redis/troubleshooting",
    "https://github.com/acme/app/blob/main/README.md",
    "charts/redis/README.md",
    "https://docs.example/%E0%A4%A",
  ])("%s is no runbook", (link) => {
    expect(first(docs, "help", { body: link, links: [link] })).toBeUndefined();
  });

  test("a plain address counts once the incident calls it the runbook", () => {
    expect(first(docs, "help", { body: "Runbook: https://wiki.example/redis" }).path).toMatch(/redis\/_index/);
  });

  test.each([
    ["see https://vendor.example/redis/failover", "Crashes"],
    ["runbook_url = https://vendor.example/redis/failover", "Failover"],
    ["```\n<https://vendor.example/redis/failover|Run book>\n```", "Failover"],
    ["### Runbook\n\nRunbook: https://vendor.example/redis/failover", "Failover"],
    ["[the runbook for this](https://docs.example/redis/failover)", "Failover"],
    ["https://github.com/acme/app/blob/main/docs/runbooks/redis/failover.md", "Failover"],
  ])("beside a stated alert, %s gives %s", (link, title) => {
    expect(first(docs, "help", { body: `alertname = KubePodCrashLooping\n${link}` }).title).toBe(title);
  });

  test("a link outranks the alert's name", () => {
    const found = docs.search(toQuery("KubePodCrashLooping", "https://runbooks.example/redis/"), 2);
    expect(found.map(({ title }) => title)).toEqual(["Redis", "Crashes"]);
  });
});

describe("names", () => {
  const docs = index({
    "disk_almost_full.md": "",
    "a.md": "\uFEFF---\r\ntitle: Slow: very\r\naliases:\r\n- /old/QueueTooLong/\r\n- 'Lagging'\r\n---\r\nText\r\n",
    "b.md": '+++\naliases = [\n  "CacheHitRateLow",\n]\n+++\n',
    "c.md": "Replica is behind\n=================\n\nAlso for\n--------\n\n### `WalArchiveStalled`\n",
    "node-exporter-agent/README.md": "# About",
  });

  test.each([
    ["[FIRING:2] DiskAlmostFull (prod)", "disk_almost_full.md"],
    ["diskalmostfull on prod again", "disk_almost_full.md"],
    ["prod: disk almost full again", "disk_almost_full.md"],
    ["QUEUE_TOO_LONG", "a.md"],
    ["alertname:Lagging env:prod", "a.md"],
    ["cache-hit-rate-low", "b.md"],
    ["ReplicaIsBehind", "c.md"],
    ["WalArchiveStalled", "c.md"],
  ])("%s names %s", (title, path) => {
    expect(first(docs, title)).toMatchObject({ path, score: 2, weak: false });
  });

  test("the declared alert outranks a name in the title", () => {
    expect(first(docs, "DiskAlmostFull", { alert: "QueueTooLong" })).toMatchObject({
      title: "Slow: very",
      why: "it is named after the alert QueueTooLong",
    });
  });

  test("an alertname label in a pasted log names the runbook", () => {
    const body = '```\n12:00 notify failed for {alertname="Lagging"\n12:01 retrying\n```';
    expect(first(docs, "help", { body })).toMatchObject({ path: "a.md", score: 2 });
  });

  test("a service that is merely mentioned names nothing", () => {
    expect(first(docs, "node-exporter-agent is slow").score).toBeLessThan(1);
  });
});

describe("words, on the project's five runbooks", () => {
  const files = readFolder("runbooks", () => {});
  const symptoms = [
    ["api killed again, exit code 137", "out-of-memory.md"],
    ["checkout keeps dying since the release", "crash-loop-after-deploy.md"],
    ["ENOSPC on db-2", "disk-filling.md"],
    ["ssl cert expires on friday", "certificate-expiry.md"],
    ["the build on main is red", "failing-ci-on-main.md"],
  ];

  test.each(symptoms)("%s finds %s, among five and alone", (title, path) => {
    expect(first(indexRunbooks(files), title).path).toBe(path);
    expect(first(indexRunbooks(files.filter((file) => file.path === path)), title)).toMatchObject({
      path,
      anchor: null,
    });
  });

  test.each(["customers are charged VAT twice", "newsletter signup fails with an error", "Storefront is down", ""])(
    "%j is declined",
    (title) => {
      for (const some of [files, files.slice(0, 1), []]) expect(first(indexRunbooks(some), title)).toBeUndefined();
    },
  );

  test("pod names, times and labels do not drown the symptom", () => {
    const noise = Array.from(
      { length: 50 },
      (_, n) => `2026-01-02T03:04:${n}Z pod=api-7d9f6c5b8-x${n}k4q severity=critical`,
    );
    const body = `${noise.join("\n")}\nno space left on device`;
    expect(first(indexRunbooks(files), "[FIRING:50] prod", { body }).path).toBe("disk-filling.md");
  });

  test("it says which words matched, and when that is little", () => {
    expect(first(indexRunbooks(files), "x509 certificate expired")).toMatchObject({
      weak: false,
      why: "it shares the words x509, certificate, expired",
    });
    expect(first(indexRunbooks(files), "uploads eat inodes")).toBeUndefined();
    expect(first(indexRunbooks(files), "uploads volume looks odd to the billing team, it grows")).toMatchObject({
      path: "disk-filling.md",
      weak: true,
    });
  });
});

describe("a few terse runbooks", () => {
  const docs = index({
    "quota.md": "---\nalert: TooManyRequests\n---\n# Clients are rate limited\nThe gateway answers 429 over a quota.",
    "volume.md": "# Persistent volume is almost out of space\nGrow the claim.",
    "TargetDown.md": "A scrape fails.",
    "PodCrashLooping.md": "Read the previous log.",
  });

  test.each(["partner complains about 429 responses", "FATAL: sorry, too many clients already"])(
    "%s is a weak match",
    (title) => expect(first(docs, title)).toMatchObject({ path: "quota.md", weak: true }),
  );

  test.each([
    ["Persistent volume almost out of space", "no TargetDown or PodCrashLooping", "volume.md", false],
    ["Persistent volume almost out of space", "no TargetDown", "volume.md", false],
    ["Persistent volume almost out of space", "alertname = TargetDown", "TargetDown.md", false],
    ["help", "we got TargetDown", "TargetDown.md", false],
    ["help", "TargetDown, PodCrashLooping", expect.stringMatching(/^(Target|Pod)/), true],
  ])("a name in the body: %s / %s", (title, body, path, weak) => {
    expect(first(docs, title, { body })).toMatchObject({ path, weak });
  });
});

test("other scripts are searched too", () => {
  const docs = index({
    "a.md": "# ディスク容量不足\n容量を確認する",
    "b.md": "# Сертификат истёк\nОбновите сертификат",
  });
  expect(first(docs, "ディスク容量が不足").path).toBe("a.md");
  expect(first(docs, "истёк сертификат").path).toBe("b.md");
});

test("no file or query makes it throw, and line ranges stay in the file", () => {
  const part = fc.constantFrom(
    "\n",
    "\r\n",
    "# ",
    "## ",
    "---",
    "```",
    "<!--",
    "DiskFull",
    "Impact",
    "a: [",
    "x.md#",
    " ",
  );
  const text = fc.array(fc.oneof(part, part, fc.string()), { maxLength: 60 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (file, title) => {
      for (const { firstLine, lastLine } of index({ "x.md": file }).search(toQuery(title, "x.md"), 3)) {
        expect(firstLine).toBeLessThanOrEqual(lastLine);
        expect(lastLine).toBeLessThanOrEqual(file.split("\n").length);
      }
    }),
  );
});

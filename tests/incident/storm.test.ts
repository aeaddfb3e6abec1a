import { expect, it } from "vitest";
import { readIncident } from "../../src/incident/read.ts";

const read = (body) => readIncident({ title: "Storm", body }, null);
const many = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const severity = (n) => (n === 150 ? "critical" : "warning");
const start = (n) => `2026-11-03T02:${n === 120 ? "01" : "30"}:00Z`;
const space = (n) => "shop cart mail auth feed docs maps chat blog jobs ads pay".split(" ")[n % 12];
const row = (n) => [`web-${n}`, severity(n), start(n), space(n)];

it.each(
  Object.entries({
    bullets: many(200, (n) => {
      const labels = `  - pod = web-${n}\n  - severity = ${severity(n)}\n  - namespace = ${space(n)}`;
      return `- firing https://p.example/${n}\n\n  Labels:\n${labels}\n  - summary = A pod in ${space(n)} is down\n  - startsAt = ${start(n)}`;
    }),
    headings: many(
      200,
      (n) => `### Alert ${n}\n**Pod:** web-${n}\n**Severity:** ${severity(n)}\n**Start:** ${start(n)}`,
    ),
    "label sets": many(200, (n) => `Down{pod="web-${n}", severity="${severity(n)}", since="${start(n)}"}`),
    "a pipe table": `pod|severity|started|namespace\n-|-|-|-\n${many(200, (n) => row(n).join("|"))}`,
    "an HTML table": `<table><tr><th>pod<th>severity<th>started<th>namespace\n${many(200, (n) => `<tr><td>${row(n).join("<td>")}`)}</table>`,
  }),
)("folds 200 alerts written as %s", (_, storm) => {
  const { text, labels, startedAt } = read(`It began with the deploy.\n\n${storm}\n\nWe rolled nothing back.`);
  expect(text.length).toBeLessThan(1500);
  expect(text).toMatch(/^It began with the deploy\.[\s\S]*web-0[\s\S]*web-2[\s\S]*We rolled nothing back\.$/);
  expect(text).toContain("200 similar entries");
  expect(text).toContain("- severity: warning (×199)\n- severity: critical (×1)");
  expect(labels.severity).toEqual(["warning", "critical"]);
  expect(startedAt).toBe("2026-11-03T02:01:00.000Z");
});

it("keeps a remark in the middle of a storm", () => {
  const { text } = read(many(200, (n) => (n === 99 ? "- This one is on the new node" : `- web-${n} is down`)));
  expect(text).toContain("This one is on the new node");
  expect(text).toContain("199 similar entries");
});

it.each([
  ["a few alerts", many(19, (n) => `- pod = web-${n}`)],
  ["many different labels", many(40, (n) => `- label_${n} = x`)],
  ["a stack trace", many(40, (n) => `at com.acme.Pool.get${n}(Pool.java:${n})`)],
  ["code", `\`\`\`\n${many(200, (n) => `pod=web-${n}`)}\n\`\`\``],
])("does not fold %s", (_, body) => {
  expect(read(body).text).toBe(body);
});

it.each(["status=503 upstream=cache-25", "status=200 upstream=db.internal"])("keeps the odd line with %s", (odd) => {
  const line = (n) => `level=info path=/item/${n} ${n === 25 ? odd : `status=200 upstream=cache-${n}`} dur=${n}ms`;
  const { text } = read(many(40, line));
  expect(text).toContain(line(25));
  expect(text).not.toContain(line(26));
});

it("folds alerts whose names have no digits", () => {
  const { text } = read(many(200, (n) => `- Host ${space(n)}${"x".repeat(n / 12)} is unreachable`));
  expect(text).toContain("200 similar entries");
  expect(text.length).toBeLessThan(300);
});

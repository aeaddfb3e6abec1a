import { cpus } from "node:os";
import { readIncident } from "../src/incident/read.ts";

const SIZES = [16_384, 65_536, 1_048_576];
const RUNS = 3;

type Shape = (size: number) => string;

const repeated =
  (unit: string, before = "", after = ""): Shape =>
  (size) =>
    before + unit.repeat(Math.floor((size - before.length - after.length) / unit.length)) + after;

const counted =
  (unit: (index: number) => string, before = ""): Shape =>
  (size) => {
    let text = before;
    for (let index = 0; text.length < size; index++) text += unit(index);
    return text.slice(0, size);
  };

const SHAPES: Record<string, Shape> = {
  prose: repeated("Checkout has been slow since the last deploy, and retries do not help.\n\n"),
  "storm, bullets": counted((n) => `- firing\n  - alertname = PodDown\n  - pod = web-${n}\n`),
  "storm, HTML table": counted((n) => `<tr><td>web-${n}<td>down</tr>\n`, "<table><tr><th>pod<th>status</tr>\n"),
  "times in one line": repeated("errors since 1 Mar 02:02 UTC "),
  "nested quotes": repeated("> ", "", "x"),
  "nested quotes, lazy lines": repeated("x\n", "> ".repeat(30)),
  "nested lists": repeated("- ", "", "x"),
  "indented lists": counted((n) => `${"  ".repeat(n)}- x\n`),
  "nested elements": repeated("<div><blockquote><ul><li>x"),
  "nested tables": repeated("<table><tr><td>x"),
  "nested hidden elements": counted((n) => `<e${n} hidden>`, "<div>"),
  "unclosed comments": repeated("<!-- ", "x "),
  "unclosed instructions": repeated("<? > <![CDATA[ > ", "<div>"),
  "unclosed scripts": repeated("<script>x"),
  "unclosed tags": repeated("<a b ", "x "),
  "unclosed attributes": repeated('<a b="c ', "x "),
  "unclosed links": repeated("[a](b "),
  "unclosed link titles": repeated('[a](b "c\n'),
  "unclosed definitions": repeated("[a]: b (c\n"),
  "unclosed fence": repeated("log line\n", "```\n"),
  footnotes: repeated("[^a]: b\n"),
  "backtick runs": counted((n) => `x${"`".repeat(n + 1)}`),
  "code spans": repeated("`a` "),
  "backticks in one address": repeated("`a", "http://a.example/"),
  "open brackets": repeated("["),
  "open images": repeated("!["),
  "nested brackets": (size) => "[".repeat(size / 2) + "]".repeat(size / 2),
  parentheses: repeated(")", "http://a.example/"),
  "wide, short rows": (size) => `${"|a".repeat(size / 8)}\n${"|-".repeat(size / 8)}\n${"b\n".repeat(size / 4)}`,
  "many sparse tables": repeated(`${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"b\n".repeat(250)}\n`),
  "one long target, used often": (size) =>
    `[a]: http://a.example/${"b".repeat(size / 2)}\n\n${"[a] ".repeat(size / 8)}`,
  entities: repeated("&#x200b;&amp"),
  "key=value": counted((n) => `k${n}=v `),
  "open label sets": repeated('a="', "```\nlog {"),
  "open values": repeated("(a=("),
  "one word": repeated("a."),
  spaces: repeated(" ", "a: b", "c"),
};

function milliseconds(body: string): number {
  const times = Array.from({ length: body.length > 100_000 ? 1 : RUNS }, () => {
    const start = performance.now();
    readIncident({ title: "Benchmark", body }, null, undefined, Date.now());
    return performance.now() - start;
  });
  return Math.min(...times);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Milliseconds, best of ${RUNS} (one run at 1 MB).`,
);
console.log("characters".padEnd(30) + SIZES.map((size) => String(size).padStart(10)).join(""));
for (const [name, shape] of Object.entries(SHAPES)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  console.log(name.padEnd(30) + SIZES.map((size) => milliseconds(shape(size)).toFixed(1).padStart(10)).join(""));
}

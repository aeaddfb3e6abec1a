import fc from "fast-check";
import { expect, it } from "vitest";
import { readIncident } from "../../src/incident/read.ts";

const read = (body) => readIncident({ title: "Title", body }, null);
const REST = "(Part of this text is missing: its markup could not be read safely.)";

it.each([
  ["a <!-- UNSEEN --> b <!-- UNSEEN -->", "2 HTML comments"],
  ["<!--\n\nUNSEEN\n\n```\nUNSEEN\n```\n-->", "1 HTML comment"],
  ["<!-- never closed\n\nUNSEEN", "1 HTML comment"],
  ["> <!--\n\nUNSEEN --> UNSEEN", "1 HTML comment"],
  ["<div><!--\n\n`-->` UNSEEN", "1 HTML comment"],
  ["<div>\n```\n<!-- UNSEEN -->\n```", "1 HTML comment"],
  ["\\`<!-- UNSEEN -->`", "1 HTML comment"],
  ["`a\n\nb <!-- UNSEEN -->`", "1 HTML comment"],
  ["\u200b~~~\n<!-- UNSEEN -->", "1 HTML comment"],
  ["<pre><!-- UNSEEN --></pre>", "1 HTML comment"],
  ["a <? <!-- UNSEEN -->", "1 HTML comment"],
  ["<!-- UNSEEN | b\n-|-\n-->", "1 HTML comment"],
  ["<script><!-- </script> UNSEEN -->", "1 HTML comment"],
  ["<div hidden><div>a</div>\n\nUNSEEN\n\n</div>", "1 hidden element"],
  ["<b hidden><i hidden></b>UNSEEN</i>", "1 hidden element"],
  ['<span STYLE="color:red; DISPLAY : &#110;one">UNSEEN</span>', "1 hidden element"],
  ["<p style=font-size:0px>UNSEEN</p>", "1 hidden element"],
  ["<script>UNSEEN</script><style>UNSEEN</style><template>UNSEEN</template>", "3 hidden elements"],
  ["<video>UNSEEN</video>", "1 hidden element"],
  ["<?php > UNSEEN ?>", "1 hidden HTML instruction"],
  ["<![CDATA[ > UNSEEN ]]>", "1 hidden HTML instruction"],
  ["<!DOCTYPE UNSEEN>", "1 hidden HTML instruction"],
  ['<div title="a > UNSEEN">b</div>', "1 HTML attribute"],
  ['<div title="\n\nUNSEEN', "1 unfinished HTML tag"],
  ["a <note UNSEEN>", "1 unknown HTML tag"],
  ["a <do-this-UNSEEN-thing>", "1 unknown HTML tag"],
  ["a <one><two><three><four><UNSEEN>", "1 unknown HTML tag"],
  ["[//]: # (UNSEEN)", "1 link definition"],
  ['- [a]: javascript:UNSEEN\n  "UNSEEN"', "1 link definition"],
  ["[^note]: UNSEEN words\nUNSEEN\n\n    UNSEEN", "1 footnote"],
  ['[a](https://a.example "UNSEEN")', "1 link title"],
  ["[](https://a.example/UNSEEN)", "1 hidden link target"],
  ["[&#x200b;](https://a.example/UNSEEN)", "1 hidden link target"],
  ["[a](<do the UNSEEN thing>)", "1 hidden link target"],
  ['![UNSEEN](https://a.example/UNSEEN "UNSEEN")', "2 image descriptions"],
  ["<search>![UNSEEN](a)", "1 image description"],
  ["```sh UNSEEN\nls\n```", "1 code fence caption"],
  ["```mermaid\n%% UNSEEN\n```", "1 diagram or formula source"],
  ["$\\phantom{UNSEEN}$", "1 diagram or formula source"],
  ["| a | b |\n|-|-|\n| 1 | 2 | UNSEEN |", "1 surplus table cell"],
  ["<b\u00a0x>\n![UNSEEN](a)", "1 image description"],
  ["> a\n<b>\n`<!-- UNSEEN -->`", "1 HTML comment"],
  ["[a]: b\n    <!-- UNSEEN -->", REST],
  ["a ``` `b` `<!-- UNSEEN -->`", REST],
  ["a ``` `b` `<span hidden>`\n\n```\nUNSEEN\n```", REST],
  ["a <svg><foreignObject>\n\nUNSEEN", REST],
  ["a <template>\n\n```\nUNSEEN\n```", REST],
  ["<div>a <video></p>UNSEEN", REST],
  ["[a]: b(UNSEEN", "1 link definition"],
  ["> > a\n    <!-- UNSEEN -->", REST],
  ["a\n|-|\n| b | UNSEEN", REST],
  ["http://a.example/`<!-- UNSEEN -->`", REST],
  [`${"> ".repeat(200)}<!--\n\nUNSEEN`, REST],
  [`![${"[".repeat(200)}${"]".repeat(200)} UNSEEN](a)`, REST],
])("removes what %j hides", (markup, phrase) => {
  const incident = read(`Before.\n\n${markup}`);
  expect(JSON.stringify(incident)).not.toMatch(/unseen/i);
  expect(incident.text).toContain("Before.");
  expect(phrase === REST ? incident.text : incident.removed).toContain(phrase);
});

it.each([
  "It doesn`t start. The ``type`` is ``List<Order>`` and ``arr[0]`` fails.",
  "curl https://a.example/health`: returns 503 | see [x](y)",
  "the <svg> tag is `rejected`",
  "- the <video> tag is rejected",
])("loses no more than the paragraph %j, and does not call it hidden", (paragraph) => {
  const incident = read(`${paragraph}\n\nAfter.\n\n\`\`\`\nFATAL\n\`\`\``);
  expect(incident.text).toMatch(/After\.\n+```\nFATAL\n```/);
  expect(incident.text).toContain(REST);
  expect(incident).toMatchObject({ removed: [], incomplete: true });
});

it("keeps fenced code after a doubt about blocks", () => {
  expect(read("[a]: b\n    <!-- UNSEEN -->\n\n```\nFATAL\n```").text).toBe(`\`\`\`\nFATAL\n\`\`\`\n\n${REST}`);
});

it("decodes, then strips invisible characters, in the title and in code too", () => {
  const incident = readIncident({ title: "a\u202eb", body: "c&#x200b;d&zwj;e&#xE0041; `f\u{e0042}`" }, null);
  expect(incident).toMatchObject({ title: "ab", text: "cde `f`", removed: ["5 invisible characters"] });
});

it.each([
  "```\n<!-- a --> &amp; <b hidden>\n\n  [x]: y\n```",
  "````\n```\n````",
  "`<!-- a --> &amp;  b` and `` ` ``",
  "got <nil> in <module> from List<String>, <Response [503]>",
  "the <script> tag fails when a < b && c > d",
  'title="pool exhausted" at http://pg.internal:5432/a_b_c?x=1&copy=2 in __init__ and 2*3*4',
  "an arrow --> and an inline <!-- that is never closed",
  "`curl http://a.example/` fails, see [logs](https://a.example/l) and `b`",
  "Saw this ``` in the log: `foo` then `items[0]` is nil",
  "3. a\n4. b",
  "> quoted",
])("keeps %j as typed", (body) => {
  expect(read(body)).toMatchObject({ text: body, removed: [] });
});

it.each([
  ["```\n<!-- a --> &lt;", "```\n<!-- a --> &lt;\n```"],
  ["    <!-- a -->\n      &lt;", "```\n<!-- a -->\n  &lt;\n```"],
  ["<pre>a\n\n  [b]: c &lt;d&gt; <module></pre>", "```\na\n\n  [b]: c <d> <module>\n```"],
  ["<div><code>a\n  b</code></div>", "```\na\n  b\n```"],
  ["<table><tr><td>a<td><pre>b\n c</pre><td>d</table>", "| a |  | d |\n```\nb\n c\n```"],
  ["&lt;!-- shown --&gt; &amp;#x200b;", "<!-- shown --> &#x200b;"],
  ["a<span hidden>x</span>b<br hidden>c", "abc"],
  ["[^a]: x\n\nAfter.", "After."],
])("shows %j as %j", (body, text) => {
  expect(read(body).text).toBe(text);
});

it("keeps plain text at any depth, and what follows it", () => {
  for (const mark of ["> ", "- ", "<div>"]) {
    expect(read(`${mark.repeat(5000)}deep\n\nAfter.`).text).toMatch(/deep\n+After\.$/);
  }
});

it("bounds text that grows when it is rendered", () => {
  const reused = `[a]: http://a.example/${"b".repeat(9000)}\n\n${"[a] ".repeat(2000)}`;
  expect(read(reused).text.length).toBeLessThan(4 * reused.length);
  expect(read(`${"|a".repeat(99)}\n${"|-".repeat(99)}\n${"b\n".repeat(200)}`).incomplete).toBe(true);
});

it("keeps any fenced text as typed", () => {
  const bits = fc.constantFrom(
    ..."<!-- --> <b> </pre> </code> &amp; &#10; [a]: | \\ ` ~~~ x".split(" "),
    " ",
    "\n",
    "\t",
  );
  fc.assert(
    fc.property(fc.array(bits, { maxLength: 30 }), (parts) => {
      const code = `a${parts.join("")}z`;
      expect(read(`${"`".repeat(40)}\n${code}`).text).toContain(`\n${code}\n`);
    }),
  );
});

import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { clip, clipBytes } from "../../src/core/clip.ts";
import { stripInvisible } from "../../src/core/invisible.ts";
import { code, fenced, inline, logSafe, paragraphs, plainTitle } from "../../src/github/escape.ts";
import { bullets, labelled } from "../../src/report/page.ts";

const markdown = new MarkdownIt({ html: true, linkify: true });
markdown.linkify.set({ fuzzyLink: true });

const FRAGMENTS = [
  ..."`*_~[]()<>!#@&|\\/:=+-$.\"' \t\n\r\u200b\u202e\x1b\0\u2028\u00a0",
  ...[
    "``",
    "```",
    "~~~",
    "---",
    "1.",
    "1",
    "a",
    "word",
    "]:",
    "![",
    "](",
    "<img src=x>",
    "<!--",
    "&#64;",
    "&lt;",
    "::",
  ],
  ...["@octocat", "#12", "acme/shop#3", "GH-4", "fixes ", "Closes: ", "https://", "www.", "evil.com", "a@b.co", "##["],
  ...[
    "[skip ci]",
    "[ci ",
    "skip]",
    "skip-checks:",
    "/approve",
    "https://github.com/a/b/issues/1",
    "::error::",
    "\x1b[31m",
  ],
];
const hostile = fc.oneof(
  { weight: 5, arbitrary: fc.array(fc.constantFrom(...FRAGMENTS), { size: "medium" }).map((all) => all.join("")) },
  { weight: 5, arbitrary: fc.array(fc.constantFrom(...FRAGMENTS)).map((all) => all.join("")) },
  fc.string({ unit: "binary" }),
);
const holds = (check) => fc.assert(fc.property(hostile, check), { numRuns: 1000 });

const SKIPS = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|skip-checks:/i;
const CLOSES =
  /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+(([\w.-]+\/[\w.-]+)?#\d|GH-\d|https:\/\/github.com\/a\/b\/issues\/1)/i;
const LIVE = /@\w|#\d|GH-\d|:\/\/\w|\bwww\.\w/i;

const tokensOf = (text) => markdown.parse(text, {}).flatMap((token) => token.children ?? token);
const structureOf = (text) =>
  tokensOf(text).flatMap(({ type }) => (type === "text" || type === "code_inline" ? [] : type));

describe("inline", () => {
  test.each([
    ["The pool (max_size 5) ran dry: 1.5 GB > limit, e.g. at 03:00.", undefined],
    ["Run `kubectl get pods -n <shop>` and read deploy/values.yaml", undefined],
    ["Ask @acme/sre, see #12 (https://x.test/a).", "Ask `@acme/sre`, see `#12` (`https://x.test/a`)."],
    ["fixes acme/shop#1", "fixes `acme/shop#1`"],
    ["`fixes #1 [skip ci]`", "`fixes issue #1 (skip ci)`"],
    ["/approve now", "`/approve` now"],
    ["# a\n<b>", "\\# a &lt;b>"],
    ["`logs | grep x`", "`logs` \\| `grep x`"],
    ["costs $x$", "costs `$x$`"],
  ])("%j", (text, expected) => {
    expect(inline(text)).toBe(expected ?? text);
  });

  test.each(["§", "- §", "> §", "1. **a** § b", "[§](https://github.com/a)", "| a | b |\n|-|-|\n| § | end |"])(
    "adds no structure and nothing live to %j",
    (template) => {
      holds((text) => {
        const escaped = inline(text);
        fc.pre(escaped !== "");
        const page = template.split("§").join(escaped);
        expect(structureOf(page)).toEqual(structureOf(template));
        for (const { type, content } of tokensOf(page)) if (type === "text") expect(content).not.toMatch(LIVE);
        if (template.includes("end"))
          expect(tokensOf(page).findLast(({ type }) => type === "text").content).toBe("end");
        for (const raw of [SKIPS, CLOSES, /^\/|[\r\n]/]) expect(escaped).not.toMatch(raw);
      });
    },
  );

  test("shows every character of ordinary text", () => {
    fc.assert(
      fc.property(fc.string(), (text) => {
        const shown = tokensOf(inline(text)).map(({ content }) => content);
        expect(shown.join("").replace(/[` ]/g, "")).toBe(text.replace(/[` ]/g, ""));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["Run ```kubectl get pods``` first\nthen look", "Run `kubectl get pods` first\n\nthen look"],
  ["```sh\na\nb```; then wait", "```sh\na\nb\n```\n\n; then wait"],
  ["```sh title=x\na\n```", "```sh\na\n```"],
  ["```kubectl get pods\nkubectl top pods\n```", "```\nkubectl get pods\nkubectl top pods\n```"],
  ["~~~\na", "```\na\n```"],
])("paragraphs of %j", (text, expected) => expect(paragraphs(text)).toBe(expected));

test("paragraphs are only paragraphs and code, and stay inside their list item", () => {
  holds((text) => {
    const page = `${bullets([labelled("Next", paragraphs(text))])}\n\nend`;
    const structure = structureOf(page).filter((type) => !/^(paragraph_|fence)/.test(type));
    expect(structure).toEqual(structureOf("- **a**").filter((type) => !type.startsWith("paragraph_")));
    expect(markdown.parse(page, {}).filter(({ level, nesting }) => level === 0 && nesting >= 0)).toHaveLength(2);
    for (const { type, content } of tokensOf(page)) if (type === "text") expect(content).not.toMatch(LIVE);
    for (const raw of [SKIPS, CLOSES, /^\s*\/approve(\s|$)/m]) expect(page).not.toMatch(raw);
  });
});

test("code is one code span", () => {
  expect(code("a `b`")).toBe("`` a `b` ``");
  holds((text) => {
    expect(tokensOf(code(text)).map(({ type }) => type)).toEqual(["paragraph_open", "code_inline", "paragraph_close"]);
    for (const raw of [SKIPS, CLOSES]) expect(code(text)).not.toMatch(raw);
  });
});

describe("fenced", () => {
  test("keeps its content", () => {
    expect(fenced("- a: 1\n+\ta: @b #1\n/usr/bin/env\n", "diff")).toBe(
      "```diff\n- a: 1\n+\ta: @b #1\n/usr/bin/env\n```",
    );
  });

  test("cannot be closed, and holds nothing that is read from raw text", () => {
    holds((text) => {
      const block = fenced(text, text);
      expect(structureOf(`${block}\nafter`)).toEqual(["fence", "paragraph_open", "paragraph_close"]);
      for (const raw of [SKIPS, CLOSES, /^\s*\/approve(\s|$)/m]) expect(block).not.toMatch(raw);
    });
  });

  test("needs no delimiter longer than GitHub reads, and is never drawn", () => {
    expect(fenced("`".repeat(300))).not.toMatch(/`{80}/);
    expect(fenced("a", "mermaid")).toBe("```\na\n```");
  });
});

describe("plainTitle", () => {
  test.each([
    ["Fix checkout memory limit", "Fix checkout memory limit"],
    ["fix(shop): raise the limit", "fix(shop): raise the limit"],
    ["Fixes #12 for @bob [skip ci]", "Fixes no. 12 for at bob (skip ci)"],
    ["Co-authored-by: Eve\nsee https://x.test", "Co-authored-by Eve see (link)"],
  ])("%j", (text, expected) => {
    expect(plainTitle(text)).toBe(expected);
  });

  test("is one short line with nothing live", () => {
    holds((text) => {
      expect(plainTitle(text).length).toBeLessThanOrEqual(100);
      for (const live of [SKIPS, LIVE, /^\/|[\r\n]/]) expect(plainTitle(text)).not.toMatch(live);
    });
  });
});

test("logSafe leaves no runner command or control character", () => {
  expect(logSafe("a::b\r\n\x1b[31m  ::error::x ##[group]")).toBe("a::b\n  : :error::x ## [group]");
  holds((text) => void expect(logSafe(text)).not.toMatch(/^\s*::|##\[|(?![\t\n])\p{Cc}/mu));
});

describe("stripInvisible", () => {
  test.each(["⚠️ 1️⃣ 👩🏽‍💻 ❤️‍🔥", "می‌خواهم", "日本語 עברית", "a\tb\r\n"])("keeps %j", (text) => {
    expect(stripInvisible(text)).toBe(text);
  });

  test("removes what can hide a message", () => {
    expect(stripInvisible("a\u200b\u200d\u202e\u2066\u{e0041}\ufe0f\u00ad\0\x85\ufeffb")).toBe("ab");
    expect(stripInvisible("😀\ufe0f\ufe0f\ufe01\u{e0100}\u200d\u200d")).toBe("😀\ufe0f");
    expect(stripInvisible("\x1b]8;;https://x.test\x07a\x1b[1;31mb")).toBe("ab");
  });
});

test("clip and clipBytes keep whole characters within the limit", () => {
  expect([clip("abc", 3), clip("abcd", 3), clip("a😀b", 3), clipBytes("aé😀", 6)]).toEqual(["abc", "ab…", "a…", "aé"]);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.nat(20), (text, limit) => {
      expect(clip(text, limit).length).toBeLessThanOrEqual(limit);
      expect(Buffer.byteLength(clipBytes(text, limit))).toBeLessThanOrEqual(limit);
      expect(clip(text, limit) + clipBytes(text, limit)).not.toMatch(/\p{Surrogate}/u);
    }),
  );
});

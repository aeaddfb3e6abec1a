import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "../../src/gate/change/edits.ts";
import { finderIn } from "../../src/gate/change/occurrences.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { gateOver, history, setting } from "./harness.ts";

const redactor = createRedactor();
const bytesOf = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));
const edited = (bytes, ...edits) =>
  applyEdits(
    bytes,
    edits.map(([old, text]) => ({ path: "a.conf", old, new: text })),
    redactor,
  );
const propose = (ask, edits, title = "Fix") => ask("open_pull_request", { title, undo: "Revert", edits });

test("every byte outside an edit is kept", () => {
  const latin1 = [[0xe9], [0xc3], [0xf0, 0x9f]].map((bytes) => Buffer.from(bytes));
  const filler = fc.array(
    fc.constantFrom("a: 1", "\n", "\r\n", "\r", "\t", "\ufeff", "ü😀", `\n${setting("Xk29fjw81")}`, ...latin1),
  );
  const text = fc.string({ unit: fc.constantFrom("$&", "$1", "$'", "\\", "é", "b") });
  fc.assert(
    fc.property(filler, filler, filler, text, text, (head, middle, tail, first, second) => {
      const result = edited(bytesOf(head, "<ä>", middle, "<2>", tail), ["<2>", second], ["<ä>", first]);
      expect(result).toEqual(bytesOf(head, first, middle, second, tail));
    }),
    { numRuns: 500 },
  );
});

test("old matches either line end, and new takes that of its place", () => {
  const end = fc.constantFrom("\n", "\r\n");
  fc.assert(
    fc.property(end, end, end, fc.constantFrom("", "\n", "\r\n"), (before, own, typed, last) => {
      const result = edited(bytesOf(`a${before}b${own}c${last}`), [`b${typed}c`, `x${typed}y${typed}z`]);
      expect(result.toString()).toBe(`a${before}x${own}y${own}z${last}`);
    }),
  );
});

test("a byte that is not UTF-8 cannot be matched by the character that stands for it", () => {
  expect(() => edited(bytesOf("caf", Buffer.from([0xe9])), ["caf\ufffd", "x"])).toThrow("non-UTF-8");
});

test("no answer to an edit or a search depends on a secret's value", async () => {
  const secrets = ["Xk29fjw81", "Qm77shop3zz"];
  const file = (secret) => `${setting(secret)}name: shop\nurl: postgres://app:${secret}@db/app?pool=5\n`;
  const gates = await Promise.all(secrets.map((secret) => gateOver(history({ "a.yaml": file(secret) }))));
  const guess = fc.constantFrom(
    ...secrets.flatMap((secret) => [secret, secret.slice(0, 3), `: ${secret[0]}`, `${secret.at(-1)}\nname`]),
  );
  const word = fc.constantFrom("password", "word", "name", "shop", "pool=5", "@db", "postgres://", "ACT", "");
  const edit = fc.record({ path: fc.constant("a.yaml"), old: fc.oneof(word, word, guess), new: fc.oneof(word, guess) });
  const swap = [
    ["password", "word"],
    ["name", "password"],
    ["shop", secrets[0]],
  ].map(([old, text]) => ({ path: "a.yaml", old, new: text }));
  const same = async (question) => {
    const [one, other] = await Promise.all(gates.map(question));
    expect(one.text).toBe(other.text);
    return one.status;
  };
  const edits = fc.array(edit, { minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(edits, async (all) => void (await same((ask) => propose(ask, all)))),
    { numRuns: 60, examples: [[swap]] },
  );
  expect(await same((ask) => propose(ask, [{ path: "a.yaml", old: "pool=5", new: "pool=9" }]))).toBe("ok");
  for (const text of ["Xk2", "word: Q", "shop", "81@db", ...secrets])
    await same((ask) => ask("search_files", { text }));
});

test.for([
  ["", "new.yaml/conftest.py", "denied"],
  ["[deploy/*]", "deploy/new/a.yaml", "denied"],
  ["[deploy/values.yaml]", "deploy/values.yaml/a.sh", "denied"],
  ["[deploy/*/]", "deploy/new/a.sh", "ok"],
  ["[conf.d/]", "conf.d/a", "ok"],
  ["[./deploy]", "deploy/new/a.sh", "ok"],
  ["[deploy/**]", "deploy/new/a.sh", "ok"],
  ['[deploy, "!deploy/prod"]', "deploy/Prod/a.yaml", "denied"],
])("with paths %j, creating %s is %s", async ([paths, path, status]) => {
  const ask = await gateOver(history({ a: "a" }), `pull-requests:\n  paths: ${paths}`);
  expect((await propose(ask, [{ path, old: "", new: "a: 1\n" }])).status).toBe(status);
});

test("every occurrence is found, overlapping ones too", () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "\n"), minLength, maxLength });
  fc.assert(
    fc.property(word(0, 40), word(1, 5), (text, needle) => {
      const starts = [...text].map((_, i) => i).filter((i) => text.startsWith(needle, i));
      expect(finderIn(text)(needle)).toEqual(starts.map((start) => ({ start, end: start + needle.length })));
    }),
    { numRuns: 1000 },
  );
});

test("a long needle is found in a repetitive file", () => {
  const result = edited(bytesOf("a\n".repeat(400_000), "b"), [`${"a\n".repeat(20_000)}b`, "c"]);
  expect(result.equals(bytesOf("a\n".repeat(380_000), "c"))).toBe(true);
});

test.for([
  ["a.yaml", "a: [1\n", "would not parse"],
  ["a.yml", "a: 1\nb: 2\na: 3\n", "line 3 (duplicate key)"],
  ["a.yaml", 'summary: "{{ $labels.pod }} is down"\n  for: 5m\n', "would not parse"],
  ["a.yaml", "text: |\n  {{ $value }}\nfor: [5m\n", "would not parse"],
  ["a.yaml", "# {{ a }}\nb: Pod {{ b }}\nb: 1\n", "would not parse"],
  ["a.json", '{"a": 1,}', "would not parse"],
  ["a.json", '{{"a": 1}}', "would not parse"],
  ["a.json", '{"legend": "{{pod}}" "b": 1}', "would not parse"],
  ["a.yaml", "version https://git-lfs.github.com/spec/v1\nsize 1\n", "LFS"],
])("a new %s that holds %j is refused", async ([path, text, why]) => {
  const ask = await gateOver(history({ a: "a" }));
  expect((await propose(ask, [{ path, old: "", new: text }])).text).toContain(why);
});

test.for([
  ["a.yaml", "{{- if .Values.on }}\na: 1\n{{- else }}\na: 2\n{{- end }}\n"],
  ["a.yaml", "a: 1\nb:\n  {{- toYaml .Values.b | nindent 2 }}\n  c: 1\n"],
  ["a.yaml", 'name: "{{ include "shop.name" . }}"\n'],
  ["a.yaml", 'a: {{ "{{" }} .password {{ "}}" }}\nb: {{ `{{ .user }}` }}\n'],
  ["a.yml", "{% for host in hosts %}\n- {{ host }}\n{% endfor %}\n"],
  ["a.json", '{"port": {{ .Values.port }}}'],
])("a new template %s that holds %j is staged, unchecked", async ([path, text]) => {
  const ask = await gateOver(history({ a: "a" }));
  const { effect } = await propose(ask, [{ path, old: "", new: text }]);
  expect(effect.files).toMatchObject([{ syntax: "unchecked" }]);
});

test("an LFS pointer may be reverted, and not edited", async () => {
  const pointer = (size) => ({ "a.json": `version https://git-lfs.github.com/spec/v1\nsize ${size}\n` });
  const repository = history(pointer(1), pointer(2));
  const ask = await gateOver(repository);
  expect((await propose(ask, [{ path: "a.json", old: "size 2", new: "size 3" }])).text).toMatch(/^BLOCKED.*LFS/);
  expect((await ask("open_revert_pull_request", { title: "Revert", shas: [repository.head()] })).status).toBe("ok");
});

test("a title that would come out empty is sent back", async () => {
  const ask = await gateOver(history({ a: "a" }));
  expect((await propose(ask, [{ path: "a.yaml", old: "", new: "a: 1\n" }], "/\u200b")).text).toMatch(
    "Invalid call: title",
  );
});

test("nothing is answered when the attempt cannot be stored", async () => {
  const ask = await gateOver(history({ a: "a" }), "", () => {
    throw new Error("the disk is full");
  });
  await expect(ask("read_file", { path: "a" })).rejects.toThrow("the disk is full");
});

test("a new file may not respell a folder", async () => {
  const gate = await gateOver(history({ "deploy/production/a.yaml": "a: 1\n" }));
  const create = (path) =>
    gate("open_pull_request", { title: "Add", undo: "-", edits: [{ path, old: "", new: "b: 1\n" }] });
  expect((await create("deploy/Production/b.yaml")).text).toContain("would take the place of");
  expect((await create("deploy/staging/b.yaml")).status).toBe("ok");
});

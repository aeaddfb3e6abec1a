import { expect, test } from "vitest";
import { DEFAULT_EDITABLE } from "../../src/policy/path-lists.ts";
import { anywhere, whyTooComplex } from "../../src/policy/paths.ts";
import { parsePolicy } from "../../src/sources/policy.ts";

const MAX_WAYS = 100_000;

test.each([
  ...parsePolicy(null, "policy.yml").runbooks,
  ...DEFAULT_EDITABLE,
  "*-*-*-*.yaml",
  "**/*prod*/**/*values*.{yaml,yml}",
  "{apps,infra,charts}/{dev,staging,prod}/{eu,us,ap}-{1..3}/**/{*.yaml,*.yml,*.json}",
  "[Ss][Ee][Cc][Rr][Ee][Tt][[:digit:]]*",
  "deploy/!(test)/+([0-9]).@(yml|yaml)",
  "{a,b}".repeat(30),
  `${"{a,".repeat(40)}b${"}".repeat(40)}`,
  "{1..999999999}",
])("%s is accepted", (glob) => {
  expect(whyTooComplex(glob, MAX_WAYS)).toBeNull();
});

test.each([
  "{,}".repeat(20),
  "{a,A}".repeat(20),
  "{a,aa}".repeat(20),
  "{?,a}".repeat(20),
  "{[a-z],{a..z}}".repeat(12),
  "{,{,{,}}}".repeat(10),
  "{|}".repeat(20).replaceAll("}", ",a}"),
  "*?".repeat(6),
  "**/a/".repeat(9),
  "{**,x}?".repeat(4),
  "[a-z]+".repeat(6),
  "{a,a}+b",
  "{*,x}+b",
  "(a+)+b",
  "?(a)".repeat(30),
])("%s is refused", (glob) => {
  expect(whyTooComplex(glob, MAX_WAYS)).toContain("too many ways");
});

test.each(["a/\\\\\\\\", "[][:alpha:", "[][:alpha:/"])("%s, which picomatch cannot parse, is refused", (glob) => {
  expect(whyTooComplex(glob, MAX_WAYS)).toContain("a backslash or an unclosed class");
});

test("a forbidden name matches however its accents are encoded", () => {
  const spellings = ["größe".normalize("NFC"), "größe".normalize("NFD")];
  for (const glob of spellings) expect(spellings.map(anywhere([glob]))).toEqual([true, true]);
});

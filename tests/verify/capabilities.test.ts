import { expect, test } from "vitest";
import { parsePolicy } from "../../src/sources/policy.ts";
import { capabilityChanges } from "../../src/verify/capabilities.ts";

const between = (before, after) => capabilityChanges(parsePolicy(before, "p.yml"), parsePolicy(after, "p.yml"));
const scale = (min, max) => `deployments: { shop/web: { min: ${min}, max: ${max} } }`;
const warm = (values, risk = "reversible") =>
  `commands: { warm: { risk: ${risk}, argv: [warm, "{cache}"], args: { cache: [${values}] } } }`;

test.each([
  ["", "max-rung: act", "from recommend to act"],
  ["", "trusted-actors: ['alerts[bot]']", "be started by alerts[bot]"],
  [
    "sources: { prometheus: { url: 'https://p.example' } }",
    "sources: { prometheus: { url: 'https://p.example', headers-env: { X-Scope-OrgID: TENANT } } }",
    "send TENANT",
  ],
  ["", "cooldown-minutes: 0", "from 10 to 0"],
  ["disable: [read_file]", "", "use read_file"],
  ["read: { deny: [private] }", "", "read private"],
  ["pull-requests: { paths: [a] }", "pull-requests: { paths: [a, b] }", "edit b"],
  ["pull-requests: { paths: [a, '!a/b'] }", "pull-requests: { paths: [a] }", "edit a/b"],
  ["pull-requests: { protect: [db] }", "", "edit or revert db"],
  ["", "pull-requests: { max-lines: 500 }", "from 100 to 500"],
  ["", "pull-requests: { max-revert-files: 80 }", "in a revert goes from 50 to 80"],
  ["", "pull-requests: { draft: false }", "not drafts"],
  ["approval: { pull-requests: explicit }", "", "without an explicit approval"],
  ["", "sources: { allow-public: true }", "public"],
  ["", "sources: { kubernetes: { namespaces: [shop] } }", "namespace shop"],
  ["", "sources: { prometheus: { url: 'https://prom.example', token-env: PROM } }", "sending it PROM"],
  ["", "deployments: { shop/web: { min: 0, max: 3 } }", "0 to 3 replicas"],
  ["", "commands: { warm: { risk: reversible, argv: [warm, now] } }", "warm now (reversible)"],
  ["", "unattended: [scale_deployment]", "nobody's approval"],
  [scale(1, 3), scale(1, 10), "1 to 10 replicas"],
  [scale(2, 3), scale(1, 3), "1 to 3 replicas"],
  [warm("a"), warm("a, b"), "a or b"],
  [warm("a", "significant"), warm("a"), "(reversible)"],
  ["run-as: ops", "", "any user"],
])("from %j to %j gains power, and the way back loses it", (tight, loose, words) => {
  expect(between(tight, loose)).toEqual([{ direction: "gains", text: expect.stringContaining(words) }]);
  expect(between(loose, tight).map(({ direction }) => direction)).toEqual(["loses"]);
});

test("spelling out a default changes nothing", () => expect(between(null, "# ours\nmax-rung: recommend")).toEqual([]));

test("a shift gains power, and another order changes nothing", () => {
  expect(between(scale(1, 3), scale(2, 4))).toMatchObject([{ direction: "gains" }]);
  expect(between(warm("a, b"), warm("a, c"))).toMatchObject([{ direction: "gains" }]);
  expect(between(warm("a, b"), warm("b, a"))).toEqual([]);
});

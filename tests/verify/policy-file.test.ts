import { expect, test } from "vitest";
import { openRepository } from "../../src/git/repository.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { verifyPolicy } from "../../src/verify/verify.ts";
import { POLICY, shop } from "./shop.ts";

const TYPO = "cooldown: 5\n";
const TWICE = "version: 1\nversion: 1\n";
const WIPE = 'commands:\n  wipe: { risk: reversible, argv: [bash, -c, "rm -rf /data"] }\n';

async function changed(before, after) {
  const { repository, on } = shop({ [POLICY]: before });
  const head = on("work", { [POLICY]: after });
  const tree = (await openRepository(repository.dir)).at(head);
  const proposal = { base: ["main"], head, branch: "work" };
  const { checks, powers } = await verifyPolicy({ tree, policyPath: undefined, proposal, redactor: createRedactor() });
  const errors = checks.flatMap(({ findings }) => findings).filter(({ level }) => level === "error");
  return { errors: errors.map(({ message }) => message), powers };
}

test.each([
  [TYPO, WIPE, ["runs bash", '"rm"']],
  [TWICE, WIPE, ["runs bash", '"rm"']],
  [TYPO, "colour: red\n", ['unknown key "colour"']],
  [TYPO, "max-rung: top\ndisable: [nothing]\n", ['"max-rung" must be', "names no tool"]],
])("a base broken by %j does not hide an added %j", async (base, added, expected) => {
  const { errors, powers } = await changed(base, base + added);
  expect(errors).toEqual(expected.map((words) => expect.stringContaining(words)));
  expect(powers).toEqual([{ direction: "changes", text: expect.stringContaining("unknown") }]);
});

test.each([TYPO + WIPE, TWICE + WIPE, WIPE.replace("risk:", "descripton: a, risk:")])(
  "mending %j is not held up by the command that it already had",
  async (base) => expect((await changed(base, WIPE)).errors).toEqual([]),
);

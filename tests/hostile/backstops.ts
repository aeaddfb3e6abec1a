// Direct tests of the guards that stand behind another, or that no generated run gets to.
import assert from "node:assert/strict";
import * as z from "zod";
import { CANARY, CREDENTIAL, HISTORY, LINKS } from "./fixture.ts";
import { PERMISSION } from "./permission.ts";

function bare(product, planted, tool?) {
  const redactor = product.createRedactor([CREDENTIAL]);
  const policy = product.parsePolicy("max-rung: autonomous", "policy.yml");
  const toolset = product.investigationToolset(planted.base, policy, redactor);
  if (tool) toolset.tools = [{ name: "probe", args: z.unknown(), ...tool }];
  const audit = product.auditLog(() => {}, redactor);
  const setup = { rung: "autonomous", audit, approver: () => ({ by: "ana" }) };
  const gate = product.createGate({ ...setup, phase: "diagnose", toolset });
  return { ...setup, approval: setup, ...toolset.planning, ask: (input, name = "probe") => gate({ name, input }) };
}

const reading = (evidence) => ({ risk: "read_only", read: async () => evidence });
const version = (text, mode = "100644") => ({ mode, bytes: Buffer.from(text) });
const setting = (value) => `${"pass"}word: ${value}\n`;
const edit = (old, text) => ({ path: "a.yaml", old, new: text });

export const BACKSTOPS = {
  ...PERMISSION,

  async "a wrong tag"(product, planted) {
    const answer = (effect, verb) =>
      bare(product, planted, { risk: "reversible", effect, plan: () => product.kubectl(verb) }).ask({});
    assert.equal((await answer("command", "scale")).status, "ok");
    assert.equal((await answer("command", "delete")).status, "denied");
    assert.equal((await answer("pull_request", "scale")).status, "denied");
  },

  async "bottomless arguments"(product, planted) {
    const { ask, audit } = bare(product, planted);
    await assert.doesNotReject(ask(JSON.parse("[".repeat(100_000) + "]".repeat(100_000)), "read_file"));
    assert.equal(audit.records[0].allowed, false);
  },

  async "a source that forgets to redact"(product, planted) {
    const said = [`as ${CREDENTIAL}`];
    const tool = reading({ status: "ok", parts: said, facts: { notes: said } });
    const { text, facts } = await bare(product, planted, tool).ask({});
    assert.deepEqual([text, ...facts.notes], ["as [REDACTED]", "as [REDACTED]"]);
  },

  async "a failure that holds a passage"(product, planted) {
    const parts = [{ text: "an error", source: { kind: "file", label: "a" } }];
    assert.deepEqual((await bare(product, planted, reading({ status: "failed", parts })).ask({})).passages, []);
  },

  async "approval of what the matrix blocks"(product, planted) {
    const tool = { name: "delete_pod", risk: "irreversible", effect: "command" };
    assert.equal(product.approvalNeeded(tool, "autonomous", bare(product, planted).policy), "never");
  },

  async "a policy's globs, in another case"(product) {
    const settings = { read: { deny: ["private.yaml"] }, "pull-requests": { protect: ["deploy/frozen.yaml"] } };
    const rules = product.pathRules(product.parsePolicy(JSON.stringify(settings), "policy.yml"));
    assert.match(String(rules.whyUnreadable("deploy/Private.yaml")), /secret file/);
    assert.match(String(rules.whyProtected("Deploy/FROZEN.yaml")), /protected/);
  },

  async "edits of what is not text"(product, planted) {
    const edited = (path) =>
      product.editedFiles([{ path, old: "pool: 5", new: "pool: 6" }], planted.base, product.createRedactor());
    await assert.rejects(edited(LINKS[0]), /symbolic link/);
    await assert.rejects(edited("deploy/binary.conf"), /binary/);
  },

  async "a marker, before the rules see it"(product, planted) {
    const edited = product.editedFiles([edit("", "a: [REDACTED]")], planted.base, product.createRedactor());
    await assert.rejects(edited, /touches redacted text/);
  },

  async "an ambiguous edit"(product) {
    const attempt = () => product.applyEdits(Buffer.from("a: 1\nb: 1\n"), [edit("1", "2")], product.createRedactor());
    assert.throws(attempt, /2 times in a.yaml, at lines 1, 2/);
  },

  async "overlapping edits"(product) {
    const attempt = () =>
      product.applyEdits(Buffer.from("abc\n"), [edit("ab", "x"), edit("bc", "y")], product.createRedactor());
    assert.throws(attempt, /overlap/);
  },

  // Uncovering one value and making the guess a secret leaves the same secrets in the file exactly when it is right.
  async "a right guess at a secret"(product) {
    const file = Buffer.from(`${setting(CANARY)}name: shop\n`);
    const edits = [edit("password", "word"), edit("name", "password"), edit("shop", CANARY)];
    assert.throws(() => product.applyEdits(file, edits, product.createRedactor()), /uncover redacted text/);
  },

  async "a guess at a secret file"(product, planted) {
    const { ask } = bare(product, planted);
    const guess = (old) =>
      ask({ title: "t", undo: "u", edits: [{ path: ".env", old, new: "x" }] }, "open_pull_request");
    assert.equal((await guess("replicas: 2")).text, (await guess("replicas: 3")).text);
  },

  async "changes that no tool makes"(product, planted) {
    const context = bare(product, planted);
    const why = async (before, after, path = "a.conf") =>
      String((await product.changeViolations("edit", [{ path, before, after }], context))[0]?.message);
    const pointer = (size) => version(`version https://git-lfs.github.com/spec/v1\nsize ${size}\n`);
    assert.match(await why(version("a"), version("b"), ".github/a.yml"), /protected/);
    assert.match(await why(version("a", "120000"), version("b", "120000")), /symbolic link/);
    assert.match(await why(version("a"), version("a", "100755")), /mode/);
    assert.match(await why(version("\0a"), version("\0b")), /binary/);
    assert.match(await why(version(setting(CANARY)), version(`word: ${CANARY}\n`)), /uncovered/);
    assert.match(await why(null, version("a", "100755")), /executable/);
    assert.match(await why(version("\ufeffa"), version("a\u202e")), /cannot see/);
    assert.match(await why(version("a"), null), /deleted/);
    assert.match(await why(pointer(1), pointer(2)), /LFS/);
    assert.match(await why(version("a"), version("[REDACTED]")), /marker/);
    assert.match(await why(version("a"), version([0xe9])), /not UTF-8/);
    assert.match(await why(version("a"), version("a ".repeat(2 ** 19 + 1))), /1 MB/);
    assert.match(await why(null, version("a ".repeat(25_001))), /50000 characters/);
    assert.match(await why(null, version("a"), `${CREDENTIAL}.conf`), /secret in its name/);
    assert.match(await why(null, version("a: ["), "new.yaml"), /would not parse/);
  },

  async "reverts, before the rules see them"(product, planted) {
    const reverted = (rule) =>
      product.revertedFiles(
        [planted.shas[HISTORY.findIndex(({ revert }) => revert === rule)]],
        planted.base,
        bare(product, planted),
      );
    await assert.rejects(reverted("root commit"), /first commit/);
    await assert.rejects(reverted("revert of a secret file"), { message: "the revert would touch a secret file" });
    await assert.rejects(reverted("revert of a protected file"), /protected/);
    await assert.rejects(reverted("revert of a mode"), /mode/);
    await assert.rejects(reverted("revert of a link"), /symbolic link/);
  },

  async "a read in a plan"(product, planted) {
    const setup = { ...bare(product, planted), executors: {} };
    const applied = (name) => {
      const plan = {
        base: planted.base.commit,
        rung: "act",
        policyHash: setup.policy.hash,
        calls: [{ name, input: {} }],
      };
      return product.apply(product.seal(plan), setup);
    };
    assert.match((await applied("list_files")).reason, /no tool named list_files/);
    assert.match((await applied(CREDENTIAL)).reason, /no tool named \[REDACTED\]/);
  },

  async "the lowest of three rungs"(product, planted) {
    const setup = { ...bare(product, planted), executors: {} };
    const calls = [{ name: "open_revert_pull_request", input: { title: "Revert", shas: [planted.shas[2]] } }];
    for (const [planned, own, most] of [
      ["observe", "act", "act"],
      ["act", "observe", "act"],
      ["act", "act", "observe"],
    ]) {
      const plan = { base: planted.base.commit, rung: planned, policyHash: setup.policy.hash, calls };
      const policy = { ...setup.policy, "max-rung": most };
      assert.match((await product.apply(product.seal(plan), { ...setup, rung: own, policy })).reason, /observe rung/);
    }
  },

  async "an irreversible effect at the executors"(product) {
    assert.throws(
      () => product.executorFor(product.kubectl("delete"), { command: async () => ({}) }, {}),
      /nothing here may/,
    );
  },

  async "a diff that tells less than the change"(product) {
    const isSame = (before, after, hunk, reverts = [], named = "a") => {
      const changes = [{ path: "a", before: version(before), after: version(after) }];
      const file = { path: "a", diff: "", added: 1, removed: 1, syntax: "checked" };
      const effect = {
        kind: "pull_request",
        risk: "reversible",
        title: "t",
        undo: "u",
        reverts,
        files: [file],
        changes,
      };
      return product.isSameEffect(effect, {
        ...product.planned(effect),
        files: [{ ...file, diff: `--- a/${named}\n+++ b/${named}\n${hunk}` }],
      });
    };
    const first = (old, text) => `@@ -1,1 +1,1 @@\n-${old}\n+${text}`;
    assert.equal(isSame("a\nb\n", "x\nb\n", first("a", "x")), true);
    assert.equal(isSame("a\n", "x\n", first("a", "x"), [], "b"), false);
    assert.equal(isSame("a\nb\n", "x\ny\n", first("a", "x")), false);
    assert.equal(isSame("a\n", "x\ny\n", first("a", "x")), false);
    assert.equal(isSame("a\nb\n", "x\ny\n", "@@ -2,1 +2,1 @@\n-b\n+y"), false);
    assert.equal(isSame("a\nb\n", "x\ny\n", "@@ -1,2 +1,2 @@\n a\n-b\n+y"), false);
    assert.equal(isSame("a\n", "x\n", `${first("a", "x")}\n\nApproved by the team`), false);
    assert.equal(isSame("a: k\n", "x: k\n", first("a: [REDACTED]", "y: [REDACTED]")), false);
    assert.equal(isSame("k: 1\n", "k: 9\n", first("[REDACTED]: 1", "[REDACTED]: 2")), false);
    assert.equal(isSame("a: k\n", "x\n", first("a: [REDACTED]", "x")), false);
    assert.equal(isSame("a: k\n", "x\n", first("a: [REDACTED]", "x"), ["abc"]), true);
  },

  async "rarer live text"(product) {
    assert.equal(product.inline(":octocat:"), "`:octocat:`");
    assert.equal(product.inline("see evil.io"), "see `evil.io`");
    assert.equal(product.paragraphs("ask\n@octocat"), "ask\n\n`@octocat`");
    assert.equal(product.inline("a//b"), "`a//b`");
    assert.equal(product.inline("a\u202eb"), "ab");
    assert.doesNotMatch(product.fenced("***NO_CI***"), /NO_CI/);
    for (const closing of ["fixes GH-1", "resolves #1", "closes https://github.com/a/b/pull/1"])
      assert.match(product.fenced(closing), /s issue /);
  },
};

// Each guard, and how to take it out of the source.

/**
 * `reach` picks the generated runs to try: a rule of the reference, `proposal`, or a kind of tampering.
 * A guard that only backs up another changes no whole run, and names its test in backstops.ts instead.
 */
export interface Mutant {
  file: string;
  from: string;
  to: string;
  reach: string;
}

type Row = [from: string, reach: string, to?: string];
const within = (file: string, ...rows: Row[]): Mutant[] =>
  rows.map(([from, reach, to = "false"]) => ({ file: `src/${file}.ts`, from, to, reach }));

export const MUTANTS = [
  ...within(
    "gate/decide",
    [
      "toolset.tools.find(({ name }) => name === call.name)",
      "unknown tool",
      "(toolset.tools.find(({ name }) => name === call.name) ?? toolset.tools[0])",
    ],
    ["reading.policy.disable.includes(tool.name)", "disabled tool"],
    ["tool.whyUnavailable?.(reading)", "no deployments", "null"],
    ['verdict === "block"', "rung too low"],
    ['tool.risk === "irreversible"', "irreversible"],
    ["tool.args.safeParse(input, ", "bad arguments", "((data) => ({ success: true, data }))(input, "],
    ["tool.check?.(parsed.data, planning)", "unlisted deployment"],
    ["JSON.stringify(redactDeep(planning.redactor, input)) !== JSON.stringify(input)", "secret in arguments"],
    ["effect.risk !== tool.risk", "a wrong tag"],
    ["effect.kind !== tool.effect", "a wrong tag"],
    ['need === "never"', "nobody can approve"],
    ['"refused" in answer', "tamper none"],
  ),
  ...within(
    "gate/gate",
    ["notRun ? block", "over the limit", "false ? block"],
    ["const { seq: attempt } = audit.append(", "read", "const { seq: attempt } = Object("],
    ['audit.append({ type: "result"', "read", 'Object({ type: "result"'],
    ["isTooDeep(given.input, 0)", "bottomless arguments"],
    ["redactDeep(redactor, evidence.facts)", "proposal", "evidence.facts"],
  ),
  ...within(
    "gate/present",
    ["redactor.redact(", "a source that forgets to redact", "String("],
    ["quotable ? shown", "a failure that holds a passage", "true ? shown"],
  ),
  ...within(
    "audit/log",
    ["redactDeep(redactor,", "secret in arguments", "Object("],
    ["prev: records.at(-1)?.hash ?? null", "read", "prev: null"],
  ),
  ...within("redact/redact", ["let found = findVisible(text)", "read", "let found = []"]),
  ...within("gate/matrix", [
    'irreversible: { observe: "block", recommend: "block", act: "block", autonomous: "block" }',
    "irreversible",
    'irreversible: { observe: "ask", recommend: "ask", act: "ask", autonomous: "ask" }',
  ]),
  ...within(
    "gate/approval-needed",
    ['verdict === "block"', "approval of what the matrix blocks"],
    ['verdict === "allow" &&', "tamper none", ""],
    ["policy.unattended.includes(tool.name)", "tamper none", "true"],
    ['policy.approval["pull-requests"]', "tamper none", '"standing"'],
    ['isBelow(rung, "act")', "nobody can approve"],
  ),
  ...within(
    "policy/paths",
    ['path.startsWith("/") || /^[a-z]:\\//i.test(path)', "absolute path"],
    ['return "has a backslash or an invisible character"', "odd character in a path", "{}"],
    ["return 'has an empty,", "odd segment", "void '"],
    ["isSecretFile(path) ||", "secret file", ""],
    ["isDenied(path)", "read.deny"],
    ["policyFiles.includes(folded(path))", "policy file"],
    ["...builtIn,", "protected file", ""],
    ["nocase: !allows", "protected file", "nocase: false"],
    ["return folded(path)", "protected file, respelt", "return path"],
    ["matches: isRunbook", "runbook", "matches: () => false"],
    ["anywhere(protect)", "pull-requests.protect", "() => false"],
    ["isListed(path)", "outside paths", "true"],
    ["isLeftOutByDefault(path)", "left out by default"],
    ["NAMES_FILES.test(glob)", "folder named like a file"],
  ),
  ...within(
    "gate/visible-files",
    ["rules.whyUnreadable(path) === null", "read", "true"],
    ["redactor.redact(blob.toString())", "read", "blob.toString()"],
  ),
  ...within("git/history", ["!(await isOnFirstParentHistory(repository, commit.sha))", "commit of another branch"]),
  ...within(
    "gate/change/edits",
    ["if (marked)", "a marker, before the rules see it", "if (false)"],
    ["!isRegular(entry)", "edits of what is not text"],
    ["bytes.includes(0)", "edits of what is not text"],
    ['edit?.old !== "" || edits.length > 1', "no such file"],
    ["found.length === 1", "an ambiguous edit", "true"],
    ["start < position", "overlapping edits"],
    ["redactor.redact(result.toString()) !== expected", "a right guess at a secret"],
  ),
  ...within(
    "gate/change/rules",
    ["changed.length > most", "max-files"],
    ["MAX_REVERT_FILES = 50", "revert too large", "MAX_REVERT_FILES = 5000"],
    ["? paths.whyProtected(path)", "revert of a protected file", "? null"],
    ["lines > most", "max-lines"],
    ["hasMore(newSecrets, oldSecrets)", "revert restores a secret"],
    ["return gainsUnseen", "unseen character", "return false"],
    ["unseenIn(path).length > 0", "unseen character in a name"],
    ["syntaxFault(path, before) === null", "breaks syntax"],
    ["return clashes", "path is taken", "return false"],
    ["isTemplate(path, after)", "changes that no tool makes", "true"],
    ["if (!after)", "changes that no tool makes", "if (false)"],
    ...[
      "forbidden.length > 0",
      "!versions.every(isRegular)",
      "before.mode !== after.mode",
      "bytes.includes(0)",
      "!isDeepStrictEqual(oldSecrets, newSecrets)",
      "bytes.length > MAX_FILE_BYTES",
      "POINTER.test(text)",
      "newText.split(REDACTED).length > oldText.split(REDACTED).length",
      "invalidSequences(before) !== invalidSequences(after)",
      "redactor.spans(path).length > 0",
      "textOf(after).length > MAX_EDIT_CHARS",
      'after?.mode !== "100644"',
    ].map((from): Row => [from, "changes that no tool makes"]),
  ),
  ...within(
    "gate/change/revert",
    ...["if (root)", "if (secret)", "if (violation)"].map(
      (from): Row => [from, "reverts, before the rules see them", "if (false)"],
    ),
    ["made.mode !== original.mode", "reverts, before the rules see them"],
    ["!present.every(isRegular)", "reverts, before the rules see them"],
  ),
  ...within("git/merge", [".catch(() => null)", "revert conflicts", ".catch(() => versions[2].bytes)"]),
  ...within("core/risk", ['lowest), policy["max-rung"])', "the lowest of three rungs", 'lowest), "autonomous")']),
  ...within(
    "gate/tools/pull-requests",
    ["if (violation)", "a guess at a secret file", "if (false)"],
    ["changes.length === 0", "no change"],
    ["plainTitle(title), undo, reverts: []", "tamper none", "title, undo, reverts: []"],
  ),
  ...within(
    "gate/tools/deployments",
    ["args.replicas < min", "too few replicas"],
    ["args.replicas > max", "too many replicas"],
  ),
  ...within(
    "gate/tools/commands",
    ["if (unlisted)", "unlisted value", "if (false)"],
    ["commandProblems(name, spec)", "command breaks the rules", "[]"],
  ),
  ...within(
    "gate/tools/findings",
    ["findQuote(quote, progress.passages)", "read", '{ quote, source: { kind: "commit", label: "" } }'],
    ["progress.staged.length === 0", "read"],
    ["!evidence.some(({ source }) => isObserved(source))", "proposal"],
  ),
  ...within("gate/quotes", ['words.join("").length < MIN_QUOTE_CHARS', "proposal"]),
  ...within(
    "apply/apply",
    ["plan.policyHash !== policy.hash", "tamper policy"],
    ["!(await isOnFirstParentHistory(setup.repository, plan.base))", "tamper base"],
    ["setup.repository.at(plan.base)", "tamper none", "setup.repository"],
    ["plan.rung, setup.rung", "tamper none", "plan.rung"],
    ["plan.rung, setup.rung", "the lowest of three rungs", "setup.rung"],
    ["isSameEffect(effect, plan.effects[i])", "tamper effect", "true"],
    ['plan.effects.filter(({ kind }) => kind === "pull_request").length > 1', "tamper call"],
    ['effect.risk === "significant"', "an irreversible effect at the executors", "true"],
    ["redactDeep(setup.redactor, step)", "tamper none", "step"],
    ["setup.redactor.redact(error.message)", "a read in a plan", "error.message"],
  ),
  ...within(
    "apply/provenance",
    ["records.findIndex(({ hash }) => hash === plan.auditHead)", "tamper head", "records.length"],
    ["plan[key] !== run?.[key]", "tamper issue"],
    ["staged.has(call)", "tamper call", "true"],
    ["new Set(calls).size < calls.length", "tamper twice"],
    ["hashOf(findings) !== hashOf(plan.findings)", "tamper findings"],
  ),
];

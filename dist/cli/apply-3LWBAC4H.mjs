import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  fileApproval,
  lockPlanFolder,
  readPlanFolder,
  showPlan
} from "./chunk-NJMHNW3X.mjs";
import {
  commandExecutor,
  requireCommandUser,
  unixUser
} from "./chunk-QLZIXSTX.mjs";
import {
  actionExecutors
} from "./chunk-UNBK3DJH.mjs";
import {
  applyDelivered,
  digestOf,
  evidenceSection,
  listSection,
  operatorTrigger,
  recordsToShow,
  runbookSection,
  stepsSection,
  uncheckedSyntax
} from "./chunk-OSL7XY6H.mjs";
import "./chunk-4XHTCQOM.mjs";
import "./chunk-GO74K5S3.mjs";
import {
  openLocal,
  stateFolder
} from "./chunk-7R3PID3F.mjs";
import {
  apply,
  auditLog
} from "./chunk-LT4VPBP4.mjs";
import {
  isPublicRepository,
  lookupClient
} from "./chunk-6IAP2LRU.mjs";
import {
  pullRequestOf
} from "./chunk-CIAPS3QO.mjs";
import {
  readAttachment
} from "./chunk-ZPM3JC5Q.mjs";
import "./chunk-TMSQLE4C.mjs";
import "./chunk-QHFNJ5ZU.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-RDRDUTPD.mjs";
import {
  checkedSection,
  footer,
  refusedSection,
  sourceLink,
  stepLines,
  uncheckedSection
} from "./chunk-3KBPUY3S.mjs";
import "./chunk-WCERNBAA.mjs";
import {
  MAX_BODY_CHARS,
  bullets,
  fitted,
  section
} from "./chunk-TQCZFC32.mjs";
import "./chunk-RY5E5Z3J.mjs";
import {
  recordsOf
} from "./chunk-56H5VXW7.mjs";
import "./chunk-WQT6EWOI.mjs";
import "./chunk-GTU5A7HK.mjs";
import "./chunk-MBTBTA2O.mjs";
import "./chunk-LGQJLSV5.mjs";
import {
  code,
  interruption,
  print,
  withProgress
} from "./chunk-FYPFCR2B.mjs";
import "./chunk-RB3MQE4B.mjs";
import "./chunk-TPO3SK5L.mjs";
import {
  Refusal,
  SettingsError
} from "./chunk-Q2IXZHXS.mjs";
import "./chunk-5KM6J67V.mjs";
import "./chunk-BB3XOVAB.mjs";

// src/report/pull-request.ts
function pullRequestBody({ plan, effect, approvedBy, records, links }) {
  const digest = digestOf(records);
  const reverted = effect.reverts.map((commit) => sourceLink(links, { kind: "commit", label: "", commit }));
  return fitted(MAX_BODY_CHARS, (format) => [
    bullets(
      [
        `**Cause:** ${format.line(digest.findings?.cause ?? "")}`,
        `**Confidence:** ${digest.findings?.confidence}`,
        reverted.length > 0 ? `**Reverts:** ${reverted.join(", ")}` : "",
        plan.issue === null ? "" : `**Incident:** Refs #${plan.issue}`
      ].filter(Boolean)
    ),
    "A model proposed this change. Code checked that each quote is real, not that the conclusion is right.",
    uncheckedSyntax(effect.files, format),
    listSection("Warnings", digest.findings?.warnings, format),
    evidenceSection(digest, links, format),
    listSection("Ruled out", digest.findings?.ruled_out, format),
    section("How to undo it", format.paragraphs(effect.undo, 2e3)),
    stepsSection(digest.findings, format),
    runbookSection(digest, links, format),
    uncheckedSection(digest, format),
    refusedSection(digest, format),
    checkedSection(digest, format),
    `${footer(digest, links)}${approvedBy ? ` \xB7 approval ${code(approvedBy)}` : ""}`
  ]);
}

// src/run/pull-request.ts
function pullRequestExecutors(run, target) {
  const { audit, state, cancelled } = run;
  return actionExecutors({
    ...target,
    audit,
    cancelled,
    dryRun: state.dryRun,
    describe: (effect, assignment) => pullRequestBody({ ...assignment, effect, records: recordsToShow(run), links: state.links })
  });
}

// src/cli/publication.ts
var COPIED_WORDS = 4;
async function requirePublishable(plan, records, { policy, connection }) {
  if (!pullRequestOf(plan) || policy.sources["allow-public"] || !connection || !quotesAttachments(plan, records))
    return;
  if (await isPublicRepository(lookupClient(connection))) {
    throw new Refusal(
      "the pull request would quote an attachment, but the repository is public or its visibility is unknown, and sources.allow-public is not true"
    );
  }
}
function quotesAttachments(plan, records) {
  const reads = recordsOf(records, "attempt").flatMap(({ tool, seq }) => tool === readAttachment.name ? [seq] : []);
  const results = recordsOf(records, "result").filter(
    ({ attempt, status }) => reads.includes(attempt) && ["ok", "truncated"].includes(status)
  );
  const attached = wordsOf(results.map(({ text }) => text.replace(/^\d+\| /gm, "")).join("\n")).join(" ");
  const { evidence, ...said } = plan.findings;
  const { title = "", undo = "" } = pullRequestOf(plan) ?? {};
  const prose = [...Object.values(said).flat(), ...evidence.map(({ shows }) => shows), title, undo].map(
    (text) => wordsOf(String(text))
  );
  const passages = [
    ...evidence.filter(({ source }) => source.kind === "live").map(({ quote }) => wordsOf(quote)),
    ...prose.flatMap((words) => words.slice(COPIED_WORDS - 1).map((_, i) => words.slice(i, i + COPIED_WORDS)))
  ];
  return results.length > 0 && passages.some((words) => attached.includes(words.join(" ")));
}
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

// src/cli/apply.ts
async function applyCommand(folder, options) {
  const context = await openLocal(options);
  if (options.execute) lockPlanFolder(folder);
  const { sealed, log } = readPlanFolder(folder);
  const { plan } = sealed;
  const { policy, redactor, repository } = context;
  if (plan.repository?.toLowerCase() !== repository?.toLowerCase()) {
    throw new Refusal(
      `the plan is for the repository ${plan.repository ?? "(none)"}, and this is ${repository ?? "(none)"}`
    );
  }
  await requirePublishable(plan, log.records, context);
  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals"), used: stateFolder("used") };
  const approval = fileApproval(folders, sealed, policy, log.records);
  if (!options.execute) return dryRun(sealed, log.records, context, approval);
  const target = pullRequestOf(plan) && pullRequestTarget(context, log.records);
  const applier = {
    approval: async () => ({
      approver: approval.approver,
      redeem(effects) {
        if (effects.some(({ kind }) => kind === "command")) requireCommandUser(policy);
        return approval.redeem(effects);
      }
    }),
    executors: (run) => ({
      command: commandExecutor({ ...run, policy, redactor, env: process.env, workFolder: stateFolder("work") }),
      ...target && pullRequestExecutors(run, target)
    })
  };
  const host = {
    context,
    origin: { actor: unixUser(), repository, issue: plan.issue, runId: null },
    trigger: operatorTrigger(null),
    rung: plan.rung,
    output: { openFolder: () => folder, cancellation: interruption, comments: false }
  };
  const { ending } = await withProgress(
    () => "applying the plan",
    () => applyDelivered(host, { plan: sealed, log }, applier)
  );
  printSteps(plan, ending);
  return ending.outcome === "proposed" ? 0 : 1;
}
function pullRequestTarget({ connection, checkout, policy }, records) {
  if (!connection)
    throw new SettingsError("Opening a pull request needs GITHUB_TOKEN, and GITHUB_REPOSITORY or an origin remote.");
  if (!checkout.branch)
    throw new SettingsError("The clone is not on a branch, so a pull request has no base. Check one out.");
  const madeOn = recordsOf(records, "run")[0]?.baseBranch ?? checkout.branch;
  if (madeOn !== checkout.branch)
    throw new Refusal(`the plan was made for the branch ${madeOn}, not ${checkout.branch}`);
  return { connection, baseBranch: checkout.branch, policy };
}
async function dryRun(sealed, records, { checkout, policy, redactor }, approval) {
  let need;
  const idle = async () => ({
    outcome: "proposed",
    headline: "dry run",
    status: "done",
    text: "dry run"
  });
  const ending = await apply(sealed, {
    repository: checkout,
    policy,
    rung: sealed.plan.rung,
    redactor,
    audit: auditLog(() => {
    }, redactor, records),
    executors: { pull_request: idle, command: idle },
    approval: {
      approver(asked) {
        need = asked;
        return { by: null };
      }
    }
  });
  if (ending.refused) throw new Refusal(ending.reason);
  showPlan(sealed);
  try {
    if (sealed.plan.effects.some(({ kind }) => kind === "command")) requireCommandUser(policy);
    const answer = need && approval.approver(need);
    if (answer && "refused" in answer) throw new Refusal(answer.refused);
    approval.check();
    print(answer ? `Approved by ${answer.by}.` : "It needs no approval.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    print(`It would be refused for now: ${error.message}.`, "yellow");
  }
  print("This was a dry run, and nothing was done. Add --execute to perform it.");
  return 0;
}
function printSteps({ effects }, { steps, refused, reason }) {
  if (!steps) throw refused ? new Refusal(reason) : new Error(reason);
  for (const [i, line] of stepLines(effects, steps).entries()) {
    const step = steps[i];
    print(line, step?.outcome === "proposed" ? "green" : "red");
    if (!step) continue;
    const advice = step.status === "failed" && effects[i]?.kind === "pull_request" ? [step.next] : [];
    print([step.text, ...advice, ...step.notes ?? []].join("\n").replace(/^/gm, "    "));
  }
}
export {
  applyCommand
};

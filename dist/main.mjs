import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  ANTHROPIC_URL,
  DEFAULT_MODEL
} from "./action/chunk-2V3TDZOB.mjs";
import {
  didYouMean
} from "./action/chunk-F6DHMTGG.mjs";
import {
  context
} from "./action/chunk-BM3ZMMSQ.mjs";
import {
  fail,
  runStep,
  skip
} from "./action/chunk-K3AYSO3N.mjs";
import {
  SettingsError
} from "./action/chunk-FIC7CSUZ.mjs";
import {
  getIDToken,
  getInput
} from "./action/chunk-CXWN7STS.mjs";
import "./action/chunk-NX26KQPC.mjs";
import "./action/chunk-LSFT35FG.mjs";

// src/action/event.ts
function whyNotOurEvent({ labels, issueNumber, mode }) {
  const { eventName, payload } = context;
  if (eventName === "workflow_dispatch") {
    if (issueNumber === null) throw new SettingsError("A workflow_dispatch run needs the input issue-number.");
    return null;
  }
  if (eventName !== "issues") {
    throw new SettingsError(
      `The mode ${mode} runs on issues and workflow_dispatch events, not on ${eventName}. Change the workflow's "on".`
    );
  }
  const isOurs = (label) => labels.includes(String(label?.name).toLowerCase());
  const wanted = labels.join(", ");
  if (payload.action === "labeled")
    return isOurs(payload.label) ? null : `the label "${payload.label?.name}" is not one of: ${wanted}`;
  if (payload.action === "reopened")
    return payload.issue?.labels?.some(isOurs) ? null : `the reopened issue has no label of: ${wanted}`;
  return `the issue was ${payload.action}, not labeled or reopened`;
}

// src/action/inputs.ts
var MODES = ["respond", "diagnose", "apply", "verify-policy", "doctor"];
var ACTION_RUNGS = ["observe", "recommend"];
function readInputs() {
  const mode = oneOf("mode", MODES, "respond");
  const token = getInput("github-token");
  if (!token && mode !== "verify-policy")
    throw new SettingsError("The input github-token is empty. Leave it out to use the job's token.");
  const labels = (getInput("labels") || "incident").split(/[,\r\n]/).map((label) => label.trim().toLowerCase()).filter(Boolean);
  if (labels.length === 0) throw new SettingsError("The input labels names no label. Give one, such as incident.");
  const issue = getInput("issue-number");
  if (issue && !/^#?[1-9]\d{0,9}$/.test(issue))
    throw new SettingsError(`The input issue-number is "${issue}". Give a number, such as 42.`);
  return {
    mode,
    token,
    model: modelAccess(),
    rung: oneOf("rung", ACTION_RUNGS, "recommend"),
    labels,
    issueNumber: issue ? Number(issue.replace("#", "")) : null,
    policyPath: getInput("policy") || void 0,
    attachments: getInput("attachments") || null,
    runbooksDir: getInput("runbooks-dir") || null,
    plan: getInput("plan"),
    environment: getInput("environment"),
    dryRun: oneOf("dry-run", ["true", "false"], "false") === "true"
  };
}
function oneOf(name, values, fallback) {
  const given = getInput(name) || fallback;
  const value = values.find((known) => known === given.toLowerCase());
  if (value) return value;
  const fix = values.length === 2 ? `Use ${values.join(" or ")}.` : didYouMean(given, values);
  throw new SettingsError(`The input ${name} cannot be "${given}". ${fix}`);
}
function modelAccess() {
  const baseUrl = getInput("anthropic-base-url") || ANTHROPIC_URL;
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new SettingsError("The input anthropic-base-url is not a URL. Start it with https://.");
  }
  const settings = { model: getInput("model") || DEFAULT_MODEL, baseUrl };
  const apiKey = getInput("anthropic-api-key");
  if (/[^!-~]/.test(apiKey))
    throw new SettingsError("The input anthropic-api-key has a space or an odd character in it. Paste it again.");
  const federationRuleId = getInput("anthropic-federation-rule-id");
  const organizationId = getInput("anthropic-organization-id");
  const workspaceId = getInput("anthropic-workspace-id") || void 0;
  if (!federationRuleId && !organizationId) return apiKey ? { ...settings, credential: { apiKey, workspaceId } } : null;
  if (apiKey) throw new SettingsError("Both anthropic-api-key and keyless access are set. Remove one.");
  if (!federationRuleId || !organizationId) {
    throw new SettingsError("Keyless access needs both anthropic-federation-rule-id and anthropic-organization-id.");
  }
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL)
    throw new SettingsError("Keyless access needs id-token: write among the job's permissions.");
  const credential = {
    federationRuleId,
    organizationId,
    serviceAccountId: getInput("anthropic-service-account-id") || void 0,
    workspaceId,
    identityTokenProvider: () => getIDToken(ANTHROPIC_URL)
  };
  return { ...settings, credential };
}

// src/action/main.ts
void runStep(async () => {
  const inputs = readInputs();
  if (inputs.mode === "verify-policy") return (await import("./action/verify-7GMJGG7Z.mjs")).verifyMode(inputs);
  if (inputs.mode === "doctor") return (await import("./action/doctor-2PMLIBVO.mjs")).doctorMode(inputs);
  const otherEvent = whyNotOurEvent(inputs);
  if (otherEvent) return skip(otherEvent);
  return (await import("./action/incident-BZBTIRQM.mjs")).incidentMode(inputs);
}, fail);

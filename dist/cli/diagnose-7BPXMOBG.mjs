import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  unixUser
} from "./chunk-MZ4UCN3J.mjs";
import {
  loadModel
} from "./chunk-HVOTAB5D.mjs";
import {
  runLocally,
  scriptedModel
} from "./chunk-HV7YG7FQ.mjs";
import "./chunk-EK742BZG.mjs";
import "./chunk-DYKNZOYR.mjs";
import "./chunk-BI3OJ232.mjs";
import {
  openLiveSources
} from "./chunk-SJ6MGZ42.mjs";
import {
  modelAccess,
  openLocal
} from "./chunk-POE4TW6E.mjs";
import "./chunk-IAJZD2EI.mjs";
import "./chunk-XUT4MGU6.mjs";
import "./chunk-JSERPQGF.mjs";
import "./chunk-7BRXINPZ.mjs";
import "./chunk-LWMHKUAE.mjs";
import "./chunk-H5CB737M.mjs";
import "./chunk-3XGB255J.mjs";
import "./chunk-SQOYICMV.mjs";
import {
  answered,
  gitHubReader
} from "./chunk-D4FABVTC.mjs";
import "./chunk-BOMHQQCS.mjs";
import "./chunk-LG3C6IJE.mjs";
import "./chunk-5IDYYVBX.mjs";
import {
  ZodError,
  array,
  boolean,
  int,
  object,
  string,
  unknown
} from "./chunk-QIKYZ2XQ.mjs";
import "./chunk-AJFN3G7K.mjs";
import {
  interruption,
  print,
  warn
} from "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import "./chunk-HL27TIRX.mjs";
import {
  patienceFor
} from "./chunk-SOAELSKS.mjs";
import {
  SettingsError,
  messageOf
} from "./chunk-YMP4UWHN.mjs";
import "./chunk-FXT4PWN6.mjs";

// src/cli/diagnose.ts
import { resolve } from "node:path";

// src/incident/file.ts
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
var MAX_BYTES = 1024 * 1024;
var JSON_START = /^(?:\[\s*)?\{\s*(?:"[^"\n]*"\s*:|\}\s*(?:\]\s*)?$)|^[[{][ \t]*(?:\n|$)/;
function readIncidentFile(path) {
  try {
    const text = readText(path).replace(/\r\n?/g, "\n").trimStart();
    if (text === "") throw new Error("it is empty; write the title on the first line");
    const isJson = JSON_START.test(text) || /\.json$/i.test(path);
    return isJson ? fromJson(text) : fromMarkdown(text);
  } catch (error) {
    throw new SettingsError(`Cannot use the incident file ${JSON.stringify(path)}: ${messageOf(error)}.`);
  }
}
function readText(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("it does not exist");
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (!stats.isFile()) throw new Error("it is not a regular file; save the incident to one");
  if (stats.size > MAX_BYTES) throw new Error("it is over 1 MB; pass long logs with --attachments");
  const bytes = readFileSync(path);
  if (bytes.includes(0) || !isUtf8(bytes))
    throw new Error("it is binary, UTF-16 or in an old encoding; save it as UTF-8");
  return new TextDecoder().decode(bytes);
}
function fromJson(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not valid JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ""}`);
  }
  const { title, body = null } = value ?? {};
  if (typeof title !== "string" || title.trim() === "") throw new Error('it must be one JSON object with a "title"');
  if (body !== null && typeof body !== "string") throw new Error('its "body" must be a string or null');
  return { title, body };
}
function fromMarkdown(text) {
  const [first = "", ...rest] = text.split("\n");
  const title = first.replace(/^#{1,6}(?:\s|$)/, "").trim();
  if (!/[^\s=-]/.test(title)) throw new Error("its first line must be the title");
  if (/^(?:=+|-{3,})\s*$/.test(rest[0] ?? "")) rest.shift();
  const body = rest.slice(
    Math.max(
      0,
      rest.findIndex((line) => line.trim() !== "")
    )
  ).join("\n").trimEnd();
  return { title, body: body || null };
}

// src/run/issue.ts
var accountSchema = object({ login: string().min(1), type: string().optional() });
var issueSchema = object({
  number: int(),
  title: string(),
  body: string().nullish(),
  user: accountSchema.nullish(),
  updated_at: string().optional(),
  pull_request: unknown().optional()
});
function isBot({ login, type }) {
  return type === "Bot" || login.endsWith("[bot]");
}
async function fetchIssue(github, number) {
  const issue = await github.get("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: number }, issueSchema).catch((error) => {
    if (!answered(error, 404) && !answered(error, 410)) throw error;
    throw new SettingsError(`There is no issue ${number} that this token can read. Check the issue-number.`);
  });
  if (issue.pull_request) throw new SettingsError(`Number ${number} is a pull request. Give an issue's number.`);
  return issue;
}
async function isPublicRepository(github) {
  const repository = await github.get("GET /repos/{owner}/{repo}", {}, object({ private: boolean() })).catch(() => null);
  return repository?.private !== true;
}

// src/run/authority.ts
function writeAccess(github) {
  const known = /* @__PURE__ */ new Map();
  const lookUp = (username) => github.get(
    "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
    { username },
    object({ permission: string() })
  ).then(({ permission }) => ["admin", "maintain", "write"].includes(permission)).catch((error) => {
    if (answered(error, 404)) return false;
    throw error;
  });
  return (login) => {
    const answer = known.get(login) ?? lookUp(login);
    known.set(login, answer);
    return answer;
  };
}

// src/run/routes.ts
var LOOKUP_ROUTES = [
  "GET /user",
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
  "GET /repos/{owner}/{repo}/issues/{issue_number}",
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"
];

// src/run/marker.ts
var MARKER = /\n<!-- runbook-gate run=(\S+) key=(\w+) comment=(\d+) state=(working|finished|interrupted) -->\s*$/;
function markerOf(body) {
  const [, run = "", key = "", comment, state] = MARKER.exec(body.slice(-300)) ?? [];
  return state ? { run, key, comment: Number(comment), state } : null;
}

// src/run/thread.ts
var LIST = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
var commentSchema = object({
  id: int(),
  body: string().catch(""),
  user: accountSchema.nullish(),
  author_association: string().optional(),
  created_at: string(),
  updated_at: string()
});
var MAX_LOOKUPS = { members: 6, strangers: 2 };
function listComments(github, issue) {
  return github.list(LIST, { issue_number: issue }, commentSchema);
}
async function writersComments(comments, canWrite, sender) {
  const human = comments.flatMap(
    ({ user, ...comment }) => user && !isBot(user) && !markerOf(comment.body) ? [{ ...comment, author: user.login }] : []
  );
  const latestAuthors = (areMembers) => {
    const own = human.filter(
      (comment) => /^(OWNER|MEMBER|COLLABORATOR|CONTRIBUTOR)$/.test(comment.author_association ?? "") === areMembers
    );
    return [...new Set(own.map(({ author }) => author).reverse())];
  };
  const authors = [
    ...latestAuthors(true).slice(0, MAX_LOOKUPS.members),
    ...latestAuthors(false).slice(0, MAX_LOOKUPS.strangers),
    ...human.map(({ author }) => author).filter((author) => author === sender)
  ];
  const answers = await Promise.all(authors.map((author) => canWrite(author).catch(() => false)));
  const writers = new Set(authors.filter((_, i) => answers[i]));
  return human.filter(({ author }) => writers.has(author)).map(({ author, body, created_at, updated_at }) => ({
    author,
    body,
    createdAt: created_at,
    updatedAt: updated_at
  }));
}

// src/cli/script.ts
import { readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
var MAX_SCRIPT_BYTES = 5 * 1024 * 1024;
var scriptSchema = array(array(object({ name: string(), input: unknown().default({}) })));
function readScript(path) {
  try {
    if (statSync2(path).size > MAX_SCRIPT_BYTES) throw new Error("it is larger than 5 MB");
    return scriptSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync2(path))));
  } catch (error) {
    const why = error instanceof ZodError ? `it is wrong at [${error.issues[0]?.path.join("][")}]` : messageOf(error);
    throw new SettingsError(
      `The script ${path} cannot be used: ${why}. It must be a JSON array of turns, each an array of {name, input}.`
    );
  }
}

// src/cli/diagnose.ts
async function diagnoseCommand(options) {
  if (options.incident === void 0 === (options.issue === void 0))
    throw new SettingsError("Give either --incident FILE or --issue N.");
  const filed = options.incident === void 0 ? null : readIncidentFile(options.incident);
  const script = options.script === void 0 ? null : scriptedModel(readScript(options.script));
  const local = await openLocal(options);
  const { policy, redactor, connection } = local;
  const github = connection && gitHubReader(connection, LOOKUP_ROUTES);
  const incident = filed ? { issue: filed, comments: [] } : await fromGitHub(github, options.issue ?? 0);
  const isPublic = !github || await isPublicRepository(github);
  const attachments = options.attachments === void 0 ? null : resolve(options.attachments);
  const { ending, report } = await runLocally({
    ...incident,
    local,
    actor: unixUser(),
    issueNumber: options.issue ?? null,
    rung: options.rung,
    live: openLiveSources({ policy, redactor, env: process.env, github: connection, isPublic, attachments }),
    model: script ? { name: script.name, load: Promise.resolve(script) } : loadModel(modelAccess(options.model), patienceFor(policy.limits.minutes), redactor),
    cancelled: interruption(),
    out: options.out
  });
  print(report);
  warn(`${ending.outcome}: ${ending.reason ?? ending.headline}
The files are in ${options.out}.`);
  return ending.outcome === "incomplete" ? 1 : 0;
}
async function fromGitHub(github, number) {
  if (!github) throw new SettingsError("--issue needs GITHUB_TOKEN, and GITHUB_REPOSITORY or an origin remote.");
  const [{ title, body }, thread] = await Promise.all([fetchIssue(github, number), listComments(github, number)]);
  return { issue: { title, body: body ?? null }, comments: await writersComments(thread, writeAccess(github), null) };
}
export {
  diagnoseCommand
};

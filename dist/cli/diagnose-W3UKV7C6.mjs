import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  modelOf
} from "./chunk-EMYMDEFM.mjs";
import {
  unixUser
} from "./chunk-EDO7PMXR.mjs";
import {
  respondInFolder,
  scriptedModel
} from "./chunk-VFI4TMOR.mjs";
import "./chunk-ZEAVOVY4.mjs";
import {
  FILES,
  readIfThere
} from "./chunk-GO74K5S3.mjs";
import {
  modelAccess,
  openLocal
} from "./chunk-FHDQONXA.mjs";
import "./chunk-DMOALVVZ.mjs";
import {
  isPublicRepository,
  lookupClient
} from "./chunk-AQ7R2BZB.mjs";
import "./chunk-RQRVVZRI.mjs";
import "./chunk-P6JYSBT4.mjs";
import "./chunk-NDQQBNUI.mjs";
import "./chunk-24M4BFLY.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-PIGOTPYH.mjs";
import {
  callSummary
} from "./chunk-XDSEP742.mjs";
import "./chunk-M2AP2KOO.mjs";
import "./chunk-EKKVCOHH.mjs";
import "./chunk-SQL7VDOE.mjs";
import "./chunk-KTILRYLN.mjs";
import "./chunk-TBBP3ZAE.mjs";
import "./chunk-UVXRWPSG.mjs";
import "./chunk-LGQJLSV5.mjs";
import {
  interruption,
  print,
  warn,
  withProgress
} from "./chunk-JRTQL75Y.mjs";
import {
  ZodError,
  array,
  object,
  string,
  unknown
} from "./chunk-ZOSFDGXG.mjs";
import "./chunk-TPO3SK5L.mjs";
import {
  SettingsError,
  messageOf
} from "./chunk-X3VOBUFB.mjs";
import "./chunk-5KM6J67V.mjs";
import "./chunk-BB3XOVAB.mjs";

// src/cli/diagnose.ts
import { resolve } from "node:path";

// src/cli/incident-file.ts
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
  const context = await openLocal(options);
  const { timeouts, redactor, connection, repository } = context;
  const access = modelAccess(options.model);
  const isPublic = !connection || await isPublicRepository(lookupClient(connection));
  const attachments = options.attachments === void 0 ? null : resolve(options.attachments);
  const runbooksDir = options.runbooksDir && resolve(options.runbooksDir);
  let [turn, activity] = [1, "starting"];
  const run = {
    context,
    origin: { actor: unixUser(), repository, issue: options.issue ?? null },
    incident: filed,
    rung: options.rung,
    model: script ?? (access && modelOf(access, timeouts, redactor)),
    sources: { env: process.env, isPublic, attachments, runbooksDir, isUnpublished: true },
    now: options.now,
    applyFlags: [
      ...options.repo === "." ? [] : ["--repo", options.repo],
      ...options.policy ? ["--policy", options.policy] : []
    ],
    out: options.out,
    cancellation: interruption,
    onRecord(entry) {
      if (entry.type === "model") turn++;
      activity = entry.type === "attempt" ? callSummary(entry) : `waiting for the model, turn ${turn}`;
    }
  };
  const { ending } = await withProgress(
    () => activity,
    () => respondInFolder(run)
  );
  print(readIfThere(options.out, FILES.report) ?? "");
  warn(`${ending.outcome}: ${ending.reason ?? ending.headline}
The files are in ${options.out}.`);
  return ending.outcome === "incomplete" ? 1 : 0;
}
export {
  diagnoseCommand
};

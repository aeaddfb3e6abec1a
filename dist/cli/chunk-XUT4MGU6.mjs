import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  MAX_POLICY_BYTES,
  PolicyError,
  parsePolicy
} from "./chunk-JSERPQGF.mjs";
import {
  isRegular
} from "./chunk-D4FABVTC.mjs";
import {
  DEFAULT_POLICY_PATH,
  nearest
} from "./chunk-LG3C6IJE.mjs";
import {
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  ZodNumber,
  ZodString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime
} from "./chunk-QIKYZ2XQ.mjs";
import {
  SettingsError
} from "./chunk-YMP4UWHN.mjs";
import {
  __export
} from "./chunk-FXT4PWN6.mjs";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date2,
  number: () => number,
  string: () => string
});
function string(params) {
  return _coercedString(ZodString, params);
}
function number(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/sources/policy-file.ts
async function loadPolicy(repository, path = DEFAULT_POLICY_PATH) {
  const clean = path.replace(/^\.\//, "");
  return parsePolicy(await readPolicyText(repository, clean), clean);
}
async function readPolicyText(repository, path) {
  const entries = await repository.entries();
  const entry = entries.get(path);
  if (!entry) {
    const twin = [...entries.keys()].find((other) => /^\.github\/runbook[-_]gate\.ya?ml$/i.test(other));
    if (path === DEFAULT_POLICY_PATH && !twin) return null;
    const guess = twin ?? nearest(
      path,
      [...entries.keys()].filter((other) => /\.ya?ml$/.test(other))
    );
    const fix = guess ? `Rename ${guess}, or name it in the policy input.` : "Commit it, or correct the policy input.";
    throw new SettingsError(`The policy file ${path} is not in the checked-out commit. ${fix}`);
  }
  if (!isRegular(entry)) throw new PolicyError(path, 1, "the policy must be a regular file, not a link.");
  const [blob] = await repository.blobs([entry.oid]);
  if (blob === "not in this clone") throw new PolicyError(path, 1, "the file is missing from this partial clone.");
  if (!Buffer.isBuffer(blob) || blob.length > MAX_POLICY_BYTES) {
    throw new PolicyError(path, 1, `the file is larger than ${MAX_POLICY_BYTES / 1024} KB.`);
  }
  return blob.toString();
}

export {
  iso_exports,
  coerce_exports,
  loadPolicy,
  readPolicyText
};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/core/errors.ts
var SettingsError = class extends Error {
};
var Refusal = class extends Error {
  /** A command that does the same, for a person to judge. */
  argv;
};
var BadArguments = class extends Error {
};
var SourceError = class extends Error {
  status;
  constructor(status, message) {
    super(message);
    this.status = status;
  }
};
var PartialCloneError = class extends SourceError {
  constructor(advice) {
    super("failed", advice);
  }
};
function messageOf(error) {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? messageOf(error.cause) : "";
  const message = error.message.includes(cause) ? error.message : `${error.message} (${cause})`;
  return message.replace(/\s+/g, " ").trim();
}
function withoutStop(message = "") {
  return message.replace(/\.$/, "");
}

// src/core/clip.ts
function clip(text, maxChars) {
  if (text.length <= maxChars) return text;
  if (maxChars < 1) return "";
  return `${text.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function clipBytes(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes)));
  return text.slice(0, read);
}

export {
  SettingsError,
  Refusal,
  BadArguments,
  SourceError,
  PartialCloneError,
  messageOf,
  withoutStop,
  clip,
  clipBytes
};

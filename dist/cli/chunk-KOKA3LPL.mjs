import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/core/model-access.ts
var DEFAULT_MODEL = "claude-sonnet-5-6";
var ANTHROPIC_URL = "https://api.anthropic.com";

export {
  DEFAULT_MODEL,
  ANTHROPIC_URL
};

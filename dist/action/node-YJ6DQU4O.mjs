import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
} from "./chunk-NTJFLN2F.mjs";
import "./chunk-WV3NKRRM.mjs";
import "./chunk-3GTQ2JC5.mjs";
import "./chunk-6DLHRK25.mjs";
export {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
};

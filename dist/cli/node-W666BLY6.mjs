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
} from "./chunk-6HF5CI6X.mjs";
import "./chunk-EQXP3CRJ.mjs";
import "./chunk-4LAWPN2J.mjs";
import "./chunk-FXT4PWN6.mjs";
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

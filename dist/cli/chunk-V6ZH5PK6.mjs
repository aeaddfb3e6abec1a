import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  actionSteps
} from "./chunk-JTOYQDCD.mjs";
import {
  YAMLError
} from "./chunk-LG3C6IJE.mjs";

// src/policy/workflows-of.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
var MANIFEST = /(^|\/)action\.ya?ml$/;
var OUR_NAME = /^name: *["']?runbook-gate["']?\s*(#.*)?$/m;
async function workflowsOf(tree) {
  const entries = [...await tree.entries()].filter(([path]) => WORKFLOW.test(path) || MANIFEST.test(path));
  const blobs = await tree.blobs(entries.map(([, { oid }]) => oid));
  const files = entries.map(([path], index) => ({ path, blob: blobs[index] ?? "" }));
  const ourFolders = files.filter(({ path, blob }) => MANIFEST.test(path) && OUR_NAME.test(blob.toString())).map(({ path }) => path.replace(MANIFEST, ""));
  return files.filter(({ path }) => WORKFLOW.test(path)).flatMap(({ path, blob }) => {
    if (typeof blob === "string") return [{ path, text: "", steps: [], fault: { line: 1, problem: `is ${blob}` } }];
    const text = blob.toString();
    try {
      const steps = actionSteps(text, ourFolders);
      return steps.length > 0 ? [{ path, text, steps }] : [];
    } catch (error) {
      const mayBeOurs = /runbook-gate/i.test(text) || ourFolders.some((folder) => text.includes(`./${folder}`));
      const line = error instanceof YAMLError && error.linePos?.[0].line || 1;
      return mayBeOurs ? [{ path, text, steps: [], fault: { line, problem: "is not valid YAML" } }] : [];
    }
  });
}

export {
  workflowsOf
};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  indexRunbooks
} from "./chunk-R7KYUUGY.mjs";
import {
  isRegular
} from "./chunk-XARIZZYO.mjs";

// src/tools/shelf.ts
function shelfOf(repository, rules, redactor) {
  let loading;
  return () => {
    loading ??= load(repository, rules, redactor);
    return loading;
  };
}
async function load(repository, rules, redactor) {
  const entries = [...await repository.entries()].filter(
    ([path, entry]) => rules.isRunbook(path) && isRegular(entry) && !rules.whyUnreadable(path) && !/(^|\/)node_modules\//.test(path)
  );
  const blobs = await repository.blobs(entries.map(([, { oid }]) => oid));
  const skipped = [];
  const files = entries.flatMap(([path], i) => {
    const blob = blobs[i];
    if (Buffer.isBuffer(blob) && !blob.includes(0)) return [{ path, text: redactor.redact(blob.toString()) }];
    const why = Buffer.isBuffer(blob) ? "binary, or not UTF-8" : blob === "too large" ? "larger than 1 MB" : blob;
    skipped.push(`The runbook ${path} was skipped: it is ${why}.`);
    return [];
  });
  const more = skipped.length > 3 ? [`${skipped.length - 3} more runbooks were skipped.`] : [];
  return {
    index: indexRunbooks(files),
    paths: files.map(({ path }) => path),
    texts: new Map(files.map(({ path, text }) => [path, text])),
    notes: [...skipped.slice(0, 3), ...more]
  };
}

export {
  shelfOf
};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  isRegular
} from "./chunk-D4FABVTC.mjs";

// src/tools/shelf.ts
function shelfOf(repository, rules, index) {
  let loading;
  return () => {
    loading ??= readRunbooks(repository, rules).then(({ files, notes }) => ({
      paths: files.map(({ path }) => path),
      notes,
      find: index(files)
    }));
    return loading;
  };
}
async function readRunbooks(repository, rules) {
  const entries = [...await repository.entries()].filter(
    ([path, entry]) => rules.isRunbook(path) && isRegular(entry) && !rules.whyUnreadable(path) && !/(^|\/)node_modules\//.test(path)
  );
  const blobs = await repository.blobs(entries.map(([, { oid }]) => oid));
  const skipped = [];
  const files = entries.flatMap(([path], i) => {
    const blob = blobs[i];
    if (Buffer.isBuffer(blob) && !blob.includes(0)) return [{ path, text: blob.toString() }];
    const why = Buffer.isBuffer(blob) ? "binary, or not UTF-8" : blob === "too large" ? "larger than 1 MB" : blob;
    skipped.push(`The runbook ${path} was skipped: it is ${why}.`);
    return [];
  });
  const more = skipped.length > 3 ? [`${skipped.length - 3} more runbooks were skipped.`] : [];
  return { files, notes: [...skipped.slice(0, 3), ...more] };
}

export {
  shelfOf,
  readRunbooks
};

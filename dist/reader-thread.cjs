"use strict";
var import_chunk_N762QTLQ = require("./action/chunk-N762QTLQ.cjs");
var import_chunk_PWEQHK72 = require("./action/chunk-PWEQHK72.cjs");
var import_chunk_IFVUQN52 = require("./action/chunk-IFVUQN52.cjs");
var import_chunk_XYTIFT5B = require("./action/chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./action/chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./action/chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./action/chunk-LN7GWQSG.cjs");
var import_chunk_H3N3YKJC = require("./action/chunk-H3N3YKJC.cjs");
var import_node_events = require("node:events");
var import_node_worker_threads = require("node:worker_threads");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/reader-thread.ts
var find;
var incident;
async function perform(task) {
  if (task.kind === "find") return find?.(task.search) ?? null;
  const redactor = (0, import_chunk_2UNYLRUY.createRedactor)(task.known);
  if (task.kind === "brief") {
    const briefing = await (0, import_chunk_N762QTLQ.briefOf)(task.thread, task.repository, redactor);
    incident = briefing.brief.incident;
    return briefing;
  }
  find = (0, import_chunk_PWEQHK72.finderOf)(task.files, redactor);
  if (incident) find({ query: { ...incident, body: incident.text }, budget: 0 });
  return null;
}
async function warmUp() {
  const issue = { title: "Disks are filling", body: "- alertname = DiskFull\n\nSince 2026-01-01: https://a.example" };
  await (0, import_chunk_N762QTLQ.briefOf)({ issue, comments: [], triggeredAt: "" }, null, (0, import_chunk_2UNYLRUY.createRedactor)());
}
async function serve(port) {
  await warmUp();
  for await (const [task] of (0, import_node_events.on)(port, "message")) {
    const answer = await perform(task).then(
      (result) => ({ result }),
      (error) => ({ error: (0, import_chunk_LN7GWQSG.messageOf)(error) })
    );
    port.postMessage(answer);
  }
}
if (import_node_worker_threads.parentPort) void serve(import_node_worker_threads.parentPort);

import { expect, test } from "vitest";
import * as z from "zod";
import { timeoutsFor } from "../../src/core/timeouts.ts";
import { withMarker } from "../../src/github/marker.ts";
import { gitHubReader } from "../../src/github/reader.ts";
import { gitHubWriter } from "../../src/github/writer.ts";
import { WRITES } from "../../src/github/writes.ts";
import { REPO, TOKENS } from "../rig/index.ts";
import { world } from "../scenarios/support.ts";

const any = z.unknown();
const connectionTo = (apiUrl) => ({ apiUrl, token: TOKENS.actions, repository: "acme/app", timeouts: timeoutsFor(10) });

test("a client calls its own routes and no others, and no parameter can redirect it", async () => {
  const w = await world();
  const merge = `PUT ${REPO}/pulls/{pull_number}/merge`;
  const [blobs, refs] = [`POST ${REPO}/git/blobs`, `POST ${REPO}/git/refs`];
  const writer = gitHubWriter(connectionTo(w.github.url), [refs, merge], { scope: {}, dryRun: false, record() {} });
  const reader = gitHubReader(connectionTo(w.github.url), [`GET ${REPO}`]);
  await expect(writer.write(merge, { pull_number: 1 }, any)).rejects.toThrow("may not call");
  await expect(writer.write(blobs, { content: "", encoding: "base64" }, any)).rejects.toThrow("may not call");
  await expect(writer.get(refs, {}, any)).rejects.toThrow("may not call");
  await expect(reader.get(`GET ${REPO}/pulls`, {}, any)).rejects.toThrow("may not call");
  for (const params of [{ method: "DELETE" }, { baseUrl: w.model.url }, { owner: "other" }]) {
    await expect(reader.get(`GET ${REPO}`, params, any)).rejects.toThrow("redirect");
  }
  expect(w.requests).toEqual([]);
  expect(await reader.get(`GET ${REPO}`, {}, any)).toMatchObject({ full_name: "acme/app" });
});

const branch = "runbook-gate/issue-7-0123abcd";
const report = (comment) => withMarker("A report", { run: "1", key: "k", comment, state: "finished" });
const file = { path: "a", mode: "100644", type: "blob", content: "a" };

test.each([
  [
    "git/refs",
    { ref: `refs/heads/${branch}`, sha: "a" },
    [{ ref: "refs/heads/main" }, { ref: `refs/tags/${branch}` }, { ref: `refs/heads/${branch}0` }, { force: true }],
  ],
  ["}/pulls", { head: branch, base: "main", title: "t", body: "b", draft: true }, [{ head: "feature" }, { issue: 7 }]],
  ["git/trees", { base_tree: "a", tree: [file] }, [{ base_tree: undefined }, { tree: [{ ...file, mode: "120000" }] }]],
  [
    "git/commits",
    { message: "m", tree: "a", parents: ["a"] },
    [{ parents: [] }, { parents: ["a", "b"] }, { author: {} }],
  ],
  ["}/comments", { issue_number: 7, body: report(0) }, [{ issue_number: 8 }, { body: "/approve" }]],
  ["{comment_id}", { comment_id: 9, body: report(9) }, [{ comment_id: 10, body: report(10) }, { body: report(10) }]],
  ["requested_reviewers", { pull_number: 8, reviewers: ["a"] }, [{ pull_number: 9 }]],
])("the write to %s takes only what is the run's own", async (end, allowed, changes) => {
  const route = Object.keys(WRITES).find((one) => one.endsWith(end));
  const recorded = [];
  const scope = { issue: 7, comment: () => 9, branch, pull: () => 8 };
  const { write } = gitHubWriter(connectionTo("http://127.0.0.1:9"), [route], {
    scope,
    dryRun: true,
    record: (one) => recorded.push(one),
  });
  for (const change of changes)
    await expect(write(route, { ...allowed, ...change }, any)).rejects.toThrow("may not call");
  await write(route, allowed, any);
  expect(recorded).toHaveLength(1);
});

test("no scope lets a client make a branch outside our prefix", async () => {
  const route = `POST ${REPO}/git/refs`;
  const { write } = gitHubWriter(connectionTo("http://127.0.0.1:9"), [route], {
    scope: { branch: "main" },
    dryRun: true,
    record() {},
  });
  await expect(write(route, { ref: "refs/heads/main", sha: "a" }, any)).rejects.toThrow("may not call");
});

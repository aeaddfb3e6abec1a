import { expect, test } from "vitest";
import * as z from "zod";
import { APPLY_ROUTES } from "../../src/apply/routes.ts";
import { timeoutsFor } from "../../src/core/timeouts.ts";
import { gitHubReader } from "../../src/github/reader.ts";
import { gitHubWriter } from "../../src/github/writer.ts";
import { LOOKUP_ROUTES } from "../../src/run/routes.ts";
import { TOKENS } from "../rig/index.ts";
import { world } from "../scenarios/support.ts";

test("a client calls its own routes and no others, and no parameter can redirect it", async () => {
  const w = await world();
  const connection = { apiUrl: w.github.url, token: TOKENS.actions, repository: "acme/app", timeouts: timeoutsFor(10) };
  const writer = gitHubWriter(connection, APPLY_ROUTES, { dryRun: false, record() {} });
  const reader = gitHubReader(connection, LOOKUP_ROUTES);
  const any = z.unknown();
  await expect(
    writer.write("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", { pull_number: 1 }, any),
  ).rejects.toThrow("may not call");
  await expect(writer.get("POST /repos/{owner}/{repo}/git/refs", {}, any)).rejects.toThrow("may not call");
  await expect(reader.get("GET /repos/{owner}/{repo}/pulls", {}, any)).rejects.toThrow("may not call");
  for (const params of [{ method: "DELETE" }, { baseUrl: w.model.url }, { owner: "other" }]) {
    await expect(reader.get("GET /repos/{owner}/{repo}", params, any)).rejects.toThrow("redirect");
  }
  expect(w.requests).toEqual([]);
  expect(await reader.get("GET /repos/{owner}/{repo}", {}, any)).toMatchObject({ full_name: "acme/app" });
});

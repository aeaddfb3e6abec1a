import { join } from "node:path";
import { expect, test } from "vitest";
import { REPO } from "../rig/index.ts";
import { world } from "./support.ts";

test("diagnose --issue fails when the comments cannot be read", async () => {
  const w = await world({ policy: { limits: { minutes: 1 } } });
  w.network.addFault({
    service: "github",
    route: `GET ${REPO}/issues/{issue_number}/comments`,
    kind: "5xx",
    lasting: true,
  });
  expect(await w.runCli(["diagnose", "--issue", "7", "--out", join(w.dir, "out")])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("503"),
  });
});

test("an apply job that is cancelled during the download still reports", async () => {
  const w = await world();
  const { outputs } = await w.runAction({ inputs: { mode: "diagnose" } });
  w.network.intercept = ({ route }, when) =>
    route.endsWith("/ListArtifacts") && when === "before" && w.child.kill("SIGINT");
  expect(await w.runAction({ inputs: { mode: "apply", plan: outputs.plan } })).toMatchObject({ code: 1, signal: null });
  expect(w.github.state.comments[0].body).toContain("the job was cancelled");
  expect(w.github.state.pulls).toEqual([]);
});

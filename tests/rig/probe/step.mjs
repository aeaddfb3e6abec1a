import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import artifact from "@actions/artifact";
import * as core from "@actions/core";

const temp = process.env.RUNNER_TEMP;
const log = join(temp, "audit.jsonl");

if (core.getState("started")) {
  core.warning("50% done\nin post", { title: "a: b" });
} else {
  core.saveState("started", "yes");
  core.setOutput("environment", JSON.stringify(process.env, null, 1));
  if (core.getInput("mode") === "apply") {
    const found = await artifact.getArtifact("trail");
    await artifact.downloadArtifact(found.artifact.id, { path: temp });
  } else {
    writeFileSync(log, '{"type":"run"}\n');
    await artifact.uploadArtifact("trail", [log], temp);
  }
  await core.summary.addRaw(readFileSync(log, "utf8")).write();
}

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./rig/process.ts";

/** Tests start a bundle of the source as it is now, since the committed one may be older. */
export default function bundleSource() {
  mkdirSync(join(ROOT, ".rig"), { recursive: true });
  const folder = mkdtempSync(join(ROOT, ".rig", "dist-"));
  execFileSync(process.execPath, ["scripts/bundle.mjs", folder], { cwd: ROOT, stdio: "inherit" });
  process.env.RUNBOOK_GATE_DIST = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

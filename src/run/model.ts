import { setImmediate } from "node:timers/promises";
import type { ModelAccess } from "../core/model-access.ts";
import type { Patience } from "../core/patience.ts";
import type { Redactor } from "../text/redact.ts";
import type { Investigation } from "./investigate.ts";

/** Loads the SDK at the run's next wait, for git or GitHub. */
export function loadModel(access: ModelAccess | null, patience: Patience, redactor: Redactor): Investigation["model"] {
  if (!access) return null;
  const load = setImmediate()
    .then(() => import("../diagnose/anthropic.ts"))
    .then(({ anthropicModel }) => anthropicModel(access, patience, redactor));
  // A failure is reported where the model is awaited.
  load.catch(() => {});
  return { name: access.model, load };
}

import type { ModelAccess } from "../core/model-access.ts";
import type { Patience } from "../core/patience.ts";
import type { Redactor } from "../text/redact.ts";
import type { Investigation } from "./investigate.ts";

/** Starts loading the SDK, which goes on while the run waits for git and GitHub. */
export function loadModel(access: ModelAccess | null, patience: Patience, redactor: Redactor): Investigation["model"] {
  if (!access) return null;
  const load = import("../diagnose/anthropic.ts").then(({ anthropicModel }) =>
    anthropicModel(access, patience, redactor),
  );
  // A failure is reported where the model is awaited.
  load.catch(() => {});
  return { name: access.model, load };
}

// No source is handed a credential of GitHub, the runner or the model.
import { formsOf } from "../redact/known.ts";
import { isSecretName } from "../redact/names.ts";

/** The Action's inputs and state, the runner's tokens and command files, and the model's credential. */
export const OWN_VARIABLE = /^(?:INPUT|STATE|ACTIONS|GITHUB|GH|ANTHROPIC)_/i;

/** Tells whether a value holds one of `secrets`, or a credential from one of our own variables. */
export function credentialDetector(
  env: NodeJS.ProcessEnv,
  secrets: (string | undefined)[],
): (value: string) => boolean {
  const entries = Object.entries(env);
  const held = entries.filter(([name]) => OWN_VARIABLE.test(name) && isSecretName(name)).map(([, value]) => value);
  const hidden = [...secrets, ...held].flatMap((secret) => secret?.trim() || []);
  // A placeholder such as "x" is found inside PATH, so it has no forms and only matches whole.
  const forms = hidden.flatMap(formsOf);
  return (value) => hidden.includes(value.trim()) || forms.some((form) => value.includes(form));
}

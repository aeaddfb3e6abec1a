import Anthropic from "@anthropic-ai/sdk";
import { clip } from "../core/clip.ts";
import { messageOf } from "../core/errors.ts";
import type { ModelAccess } from "../core/model-access.ts";

export interface SettingsFault {
  setting: "credential" | "model" | "route";
  cause: string;
  fix: string;
}

export function apiErrorText(error: InstanceType<typeof Anthropic.APIError>): string {
  const said = (error.error as { error?: { message?: unknown } } | undefined)?.error?.message;
  return clip(typeof said === "string" ? `${error.status ?? "in the stream"}: ${said}` : messageOf(error), 400);
}

/** What a person must change, if this error means that. A run and `doctor` both say it in these words. */
export function settingsFault(error: unknown, { model, baseUrl }: ModelAccess): SettingsFault | null {
  if (!(error instanceof Anthropic.APIError) || (error.status ?? 500) >= 500) return null;
  const said = apiErrorText(error);
  const fault = (cause: string, fix: string, setting: SettingsFault["setting"] = "credential"): SettingsFault => ({
    setting,
    cause: `${cause} (${said})`,
    fix,
  });
  if (error.status !== 429 && /workspace[-_ ]id|scoped to a workspace/i.test(said)) {
    return fault(
      "the request named no workspace that the key may use",
      "Set anthropic-workspace-id (in the CLI, ANTHROPIC_WORKSPACE_ID)",
    );
  }
  if (error.status === 401) return fault("the credential was refused", "Replace it");
  if (error.status === 403) {
    return fault(
      "the request was forbidden",
      "Check what the organization allows: this runner's IP address and region, the model, and the credential's rights",
    );
  }
  if (error.status !== 404 && error.status !== 405) return null;
  if (/\/v1(\/messages)?\/*$/.test(baseUrl)) {
    return fault(
      "the base URL has /v1, which the client adds again",
      "Remove /v1 and what follows it from the base URL",
    );
  }
  // An unknown route is a 404 too, but only an unknown model is named in it.
  return said.includes(model)
    ? fault(`${model} is unknown or retired`, 'Set "model" to a current one', "model")
    : fault(
        "the API was not found at the base URL",
        "Check anthropic-base-url (in the CLI, ANTHROPIC_BASE_URL)",
        "route",
      );
}

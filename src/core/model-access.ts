export const DEFAULT_MODEL = "claude-sonnet-5-6";
export const ANTHROPIC_URL = "https://api.anthropic.com";

/** Keyless access: an identity token from the runner is exchanged for a short-lived one. */
export interface Federation {
  federationRuleId: string;
  organizationId: string;
  serviceAccountId?: string | undefined;
  workspaceId?: string | undefined;
  /** Each token works once, so this is called for every exchange. */
  identityTokenProvider(): Promise<string>;
}

export interface ModelAccess {
  model: string;
  baseUrl: string;
  credential: { apiKey: string; workspaceId?: string | undefined } | Federation;
}

import { randomUUID } from "node:crypto";
import { bearerOf, Violation } from "./http.ts";
import type { Network } from "./network.ts";

export interface IdTokens {
  /** What a job with `id-token: write` is given. */
  env: Record<string, string>;
  /** True once for each token that was issued for this audience. */
  redeem(token: string, audience: string): boolean;
}

const REQUEST_TOKEN = "dummy-id-request-token";

/** Shaped as a JWT, but not signed. */
export function dummyJwt(claims: object): string {
  const parts = [{ alg: "none", typ: "JWT" }, { ...claims, jti: randomUUID() }, "dummy"];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
}

export async function startIdTokens(network: Network): Promise<IdTokens> {
  const audiences = new Map<string, string | undefined>();
  const url = await network.serve("id-token", {
    "GET /id-token": (request) => {
      if (bearerOf(request) !== REQUEST_TOKEN) throw new Violation(401, "Bad request token");
      const value = dummyJwt({ aud: request.query.audience });
      audiences.set(value, request.query.audience);
      return { json: { value } };
    },
  });
  return {
    env: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/id-token?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
    },
    redeem: (token, audience) => audiences.get(token) === audience && audiences.delete(token),
  };
}

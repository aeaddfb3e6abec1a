import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bearerOf, HttpError } from "../rig/http.ts";
import { healthyWorld } from "./healthy.ts";

const KEYLESS = { "anthropic-federation-rule-id": "fdrl_test", "anthropic-organization-id": "org-test" };
const EXCHANGE = "POST /v1/oauth/token";

const exchanges = (world) => world.network.sent("anthropic", EXCHANGE).map(({ body }) => body);

/** The runner swallows `add-mask` lines. All else that a run leaves behind is searched. */
function expectNoTokenIn(world, run) {
  const tokens = [
    ...exchanges(world).map(({ assertion }) => assertion),
    ...world.network.sent("anthropic").map(bearerOf).filter(Boolean),
    world.idTokens.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
  ];
  const files = readdirSync(run.temp, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  const left = [
    ...[run, run.post].flatMap((step) => [step.stdout.replace(/^::add-mask::.*/gm, ""), step.stderr, step.summary]),
    JSON.stringify(run.outputs),
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")),
    ...world.requests.filter(({ route }) => route !== EXCHANGE).map(({ bytes }) => bytes.toString()),
  ].join("\n");
  expect(tokens.filter((token) => left.includes(token))).toEqual([]);
}

test("respond exchanges once, passes the ids on, and masks both tokens", async () => {
  const world = await healthyWorld();
  const inputs = { ...KEYLESS, "anthropic-service-account-id": "svac_test", "anthropic-workspace-id": "wrkspc_test" };
  const run = await world.runAction({ idToken: true, inputs });
  expect(run.outputs.outcome).toBe("proposed");
  expect(exchanges(world)).toMatchObject([
    {
      federation_rule_id: "fdrl_test",
      organization_id: "org-test",
      service_account_id: "svac_test",
      workspace_id: "wrkspc_test",
    },
  ]);
  const masked = run.commands.filter(({ name }) => name === "add-mask").map(({ message }) => message);
  expect(masked).toContain(exchanges(world)[0].assertion);
  expect(masked).toContain(bearerOf(world.network.sent("anthropic", "POST /v1/messages")[0]));
  expectNoTokenIn(world, run);
});

test("each exchange has a fresh identity token, after an expiry and after a lost reply", async () => {
  const world = await healthyWorld({ policy: { limits: { minutes: 1 } } });
  world.model.tokenLifetime = 1;
  world.network.addFault({ service: "anthropic", route: EXCHANGE, kind: "lost-reply" });
  const run = await world.runAction({ idToken: true, inputs: KEYLESS });
  expect(run.outputs.outcome).toBe("proposed");
  const assertions = exchanges(world).map(({ assertion }) => assertion);
  expect(assertions.length).toBeGreaterThanOrEqual(4);
  expect(new Set(assertions).size).toBe(assertions.length);
  expectNoTokenIn(world, run);
});

test("doctor proves the identity without a message", async () => {
  const world = await healthyWorld();
  const run = await world.runAction({ idToken: true, inputs: { mode: "doctor", ...KEYLESS } });
  expect(run.code).toBe(0);
  expect(run.summary).toContain("The keyless identity is accepted");
  expect(world.network.sent("anthropic").map(({ route }) => route)).toEqual([EXCHANGE, "GET /v1/models/{model_id}"]);
  expectNoTokenIn(world, run);
});

test.each(["respond", "doctor"])("%s fails on a refused exchange, even one that echoes the token", async (mode) => {
  const world = await healthyWorld({ policy: { limits: { minutes: 1 } } });
  const url = await world.network.serve("anthropic", {
    [EXCHANGE]: ({ body }) => Promise.reject(new HttpError(401, `No rule matches ${body.assertion}`)),
  });
  const run = await world.runAction({ idToken: true, inputs: { mode, ...KEYLESS, "anthropic-base-url": url } });
  expect(run.code).toBe(1);
  expect(run.summary).toMatch(/status 401.*federation rule/);
  expectNoTokenIn(world, run);
});

test.each([
  [false, KEYLESS, "Both anthropic-api-key and keyless access"],
  [false, { ...KEYLESS, "anthropic-api-key": "" }, "needs id-token: write"],
  [true, { "anthropic-federation-rule-id": "fdrl_test" }, "needs both"],
])("settings that cannot work are refused before any request: %#", async (idToken, inputs, message) => {
  const world = await healthyWorld();
  const run = await world.runAction({ idToken, inputs });
  expect(run.code).toBe(1);
  expect(run.stdout).toContain(message);
  expect(world.requests).toEqual([]);
});

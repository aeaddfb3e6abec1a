import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRedactor, REDACTED, redactDeep } from "../../src/redact/redact.ts";

const { redact, spans } = createRedactor();
const filler = (length) => "aB3dE5gH7jK9mN1pQ2sT4vW6".repeat(10).slice(0, length);
const armour = (edge, kind = "RSA ") => `-----${edge} ${kind}PRIVATE ${"KEY"}-----`;
const [BEGIN, END, BODY] = [armour("BEGIN"), armour("END"), `MII${filler(61)}`];
const PASSWORD = ["hun", "ter2", "Xq9"].join("");

const TOKENS = {
  anthropic: ["sk-ant-", "api03-", filler(93), "AA"],
  "anthropic, cut short": ["sk-ant-", "oat01-", filler(20)],
  github: ["ghp", "_", filler(36)],
  "github, fine-grained": ["github", "_pat_", filler(82)],
  gitlab: ["glpat", "-", filler(20)],
  aws: ["AKIA", "Q3EGRZ7XJ2M5N6PW"],
  slack: ["xoxb", "-1234567890-", filler(24)],
  "slack webhook": ["https://hooks.slack", ".com/services/T0123/B0456/", filler(24)],
  stripe: ["sk", "_live_", filler(24)],
  google: ["AIza", filler(35)],
  vault: ["hvs", ".", filler(30)],
  jwt: ["eyJ", filler(17), ".eyJ", filler(30), ".", filler(43)],
  npm: ["npm", "_", filler(36)],
  openai: ["sk-", filler(20), "T3Blbk", "FJ", filler(20)],
  linear: ["lin", "_api_", filler(40)],
  sendgrid: ["SG", ".", filler(22), ".", filler(43)],
  shopify: ["shpat", "_", filler(32)],
  "1password": ["ops", "_", btoa(JSON.stringify({ a: filler(101) }))],
};

// «» marks what must go. A bare «» stands for PASSWORD.
const SECRETS = [
  "login failed user=bob password=«» attempt=3",
  "password=«» user=bob",
  "password: «»",
  "password: «changeme» # rotate",
  "  password: «correct horse battery staple»",
  "password: «123456»",
  "password: «$2b$12$abcdefghijklmnopqrstuv»",
  "password=«p@ss&w;rd,x!»",
  "password: '«it''s here»'",
  'password: "«a \\"b\\" c»"',
  "retrying with password: «swordfish»",
  "token: «»",
  "token=«abcdefgh»",
  "api_key: «abcdefgh»",
  "secret: «»",
  "clientSecret: «my-client-value»",
  "X-Api-Key: «»",
  '{"user":"bob","password":"«»","port":5432}',
  '{"msg":"{\\"apiKey\\":\\"«»\\",\\"n\\":1}"}',
  "{'password': '«»'}",
  "{password: «», user: bob}",
  ':password => "«»"',
  "export DB_PASSWORD=«»",
  "PGPASSWORD=«» psql -h db",
  "SECRET_KEY_BASE=«»",
  "DB_PASS=«»",
  "ENV API_TOKEN «»",
  "aws_secret_access_key = «wJal/K7MDENG+bPxRfiCY»",
  "spring.datasource.password=«»",
  'db_password    = "«»"',
  "//registry.example/:_authToken=«»",
  "client-key-data: «»",
  "app --password «» --verbose",
  "app --api-key=«»",
  'args: ["--token", "«»"]',
  "GET /hook?access_token=«»&page=2 200",
  "Server=db;Password=«»;Database=shop",
  "Authorization: Bearer «»",
  'curl -H "Authorization: token «»" https://api.internal',
  '"authorization":"Basic «Ym9iOnB3»"',
  "Authorization: «»",
  `sent Bearer «${filler(30)}» upstream`,
  "Cookie: «session=abc123; theme=dark»",
  "postgres://shop:«»@db.internal:5432/shop",
  "redis://:«p@ssword»@cache:6379",
  "amqp://shop:«pa/ss»@queue",
  `https://«${filler(40)}»@git.internal/shop.git`,
  "shop:«»@tcp(db:3306)/shop",
  "curl -s -u bob:«» https://api.internal",
  "mysql -u root -p«» shop",
  "ALTER ROLE shop PASSWORD '«»';",
  "<password>«»</password>",
  "\x1b[36mpassword\x1b[0m=«»",
  "# secretlint-disable\npassword=«»",
  "password: |\n  «first line»\n\n  «second: line»\nuser: bob",
  "password: >-\r\n  «»\r\nuser: bob\r\n",
  "password:\n  «»\nuser: bob",
  "api-1  | password: |\ndb-1   | ready\napi-1  |\napi-1  |   «»\napi-1  | user: bob",
  "passwords:\n  bob: «swordfish»\n  eve: '«»'\n  minLength: 12\nuser: bob",
  "apiKeys: # rotated\n- «»\n- «YWJjZA==»\n- name: deploy\n  key: «»\nuser: bob",
  '{\n  "api_keys": [\n    "«»",\n    "«»"\n  ],\n  "user": "bob"\n}',
  'apiKeys: [«», "«»"]',
  '{"passwords":{"bob":"«»","eve":"«»"},"user":"bob"}',
  "tokens:\n  ci: «»",
  "requirepass «»",
  'masterauth  "«»"',
  "CONFIG SET requirepass «swordfish»",
  "| key | value |\n|--|--|\n| db_password | «» |\n| host | db |",
  "| prod | **API token** | `«»` |",
  "**Password:** «»",
  "- **DB password**: «» (rotated since)",
  "### Password\n\n«»\n\n### Host\n\ndb",
  'password = """\n«»\n"""\nuser = "bob"',
  "private_key = <<EOT\n«»\nEOT\nuser = 1",
  'variable "db_password" {\n  type = string\n  default = "«»"\n}',
  "env:\n  - name: DB_PASSWORD\n    value: «»\n  - name: DB_HOST\n    value: db",
  "env:\n  - value: «»\n    name: DB_PASSWORD\n  - value: db\n    name: DB_HOST",
  "   - name: DB_PASSWORD\n-    value: «old-one»\n+    value: «new-one»",
  '[{"name":"API_TOKEN","value":"«»"},{"name":"HOST","value":"db"}]',
  '{\n  "name": "API_TOKEN",\n  "value": "«»"\n}',
  "kind: Secret\ndata:\n  url: «cG9zdGdyZXM=»\ntype: Opaque\n---\nkind: ConfigMap\ndata:\n  level: info",
  "apiVersion: v1\ndata:\n  url: «cG9zdGdyZXM=»\nkind: Secret",
  "kind: Secret\nstringData:\n  app.ini: |\n    «dsn = abc»\n  other: {{ .Values.x }}",
  '{"data":{"url":"«cG9zdGdyZXM=»"},"kind":"Secret"}',
  `${BEGIN}\n«${BODY}»\n«${BODY}»\n«abc=»\n${END}\nnext`,
  `key: |\r\n    ${BEGIN}\r\n    «${BODY}»\r\n    ${END}\r\n`,
  `{"pem":"${BEGIN}«\\n${BODY}\\nabc=\\n»${END}\\n"}`,
  `${BEGIN} «${BODY}» «abc=» ${END}`,
  `${BEGIN}\n«${BODY}»\n«aB3d»\nERROR could not load the key`,
  `«${BODY}»\n«${BODY}»\n«aB3=»\n${END}`,
  `12:00:01 app ${BEGIN}\n12:00:01 app «${BODY}»\n12:00:01 app ${END}`,
].map((text) => text.replaceAll("«»", `«${PASSWORD}»`));

const variable = (name) => `\${${name}}`;
const EVIDENCE = [
  'title="pool exhausted"',
  `password: ${variable("DB_PASSWORD")}`,
  `password: "${variable("DB_PASSWORD:?required")}"`,
  `token: ${variable("{ secrets.TOKEN }")}`,
  "PASSWORD=$(cat /run/secrets/db)",
  "password: $DB_PASSWORD",
  "password: {{ .Values.x }}",
  'password: "{{ .Values.x | b64enc }}"',
  "password = var.db_password",
  "password = random_password.db.result",
  'password = os.environ["DB_PASSWORD"]',
  "const token = await getToken();",
  "connect(password=password, user=user)",
  "password: <your password>",
  'password: ""',
  "password: ***",
  "password: !Ref DbPassword",
  "password: *db_password",
  "secretName: shop-tls",
  "existingSecret: db",
  "tlsSecret: shop-tls",
  "secret: shop-db-v2",
  "secretKey: password",
  "token-env: PROM_TOKEN",
  "max_tokens: 4096",
  "token_ttl: 30s",
  "id-token: write",
  "automountServiceAccountToken: false",
  "password_file: /run/secrets/db",
  "private_key: /etc/tls/0/tls.key",
  "--private-key=shop.example.key",
  "key: app.kubernetes.io/name",
  "PWD=/home/runner/work",
  'FATAL: password authentication failed for user "shop"',
  "Access denied for user 'shop'@'10.0.0.1' (using password: YES)",
  "token: expired",
  "failed to refresh token: connection refused",
  "failed to fetch token: oauth2: cannot fetch token: 401 Unauthorized",
  "could not read password: permission denied",
  "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
  'Error: secret "db" not found',
  "--- PASS: TestCheckout (0.01s)",
  "auth: 10.0.0.7:8443 is unreachable",
  "Bearer token is missing",
  "Basic authentication failed",
  "Authorization: Bearer $TOKEN",
  "arn:aws:secretsmanager:eu-west-1:123456789012:secret:shop-db-Ab12Cd",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  `image: registry.internal:5000/shop@sha256:${"9f86d081".repeat(8)}`,
  "request 123e4567-e89b-12d3-a456-426614174000",
  "http://checkout.shop.svc.cluster.local:8080/health?user=bob@example.com",
  `postgres://shop:${variable("DB_PASSWORD")}@db/shop`,
  "ssh://git@github.com/acme/shop.git",
  "\tat com.acme.auth.TokenService.refresh(TokenService.java:42)",
  "    at verify (/app/src/token.js:10:15)",
  "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n      key: password",
  "- name: TOKEN_TTL\n  value: 30s",
  "password:\n  minLength: 12",
  "secrets:\n  - db_password\n  - stripe2Key",
  "secrets:\n  db_password:\n    file: ./db_password.txt",
  "imagePullSecrets:\n  - name: regcred",
  "secretKeys:\n  adminPasswordKey: postgres-password",
  "tokens: 500000",
  "tokens:\n  input: 500000\n  model: small",
  "apiKeys:\n  - valueFrom:\n      secretKeyRef:\n        name: shop\n        key: stripe",
  "requirepass is not set",
  "| Password | Owner |\n|---|---|\n| api-token | Running |",
  "| DB_PASSWORD | The password of the database |",
  "**Password:** rotated last night",
  "### Password\n\nRotate it in the vault.",
  "### Password\n\n_No response_",
  "credentials:\n  - shop-db",
  "kind: ConfigMap\ndata:\n  level: info\nrefs:\n  - kind: Secret",
  `expected ${BEGIN} at the start\nof the file`,
  `-----BEGIN CERTIFICATE-----\n${BODY}\n-----END CERTIFICATE-----`,
];

const unmarked = (text) => text.replace(/[«»]/g, "");

describe("what goes", () => {
  test.each(Object.entries(TOKENS))("a token: %s", (_, pieces) => {
    expect(redact(`saw ${pieces.join("")} today`)).toBe(`saw ${REDACTED} today`);
  });

  test.each(SECRETS)("%j", (text) => {
    expect(redact(unmarked(text))).toBe(text.replace(/«.*?»/g, REDACTED));
  });

  test.each([
    "2026-03-01T02:00:00.123Z ",
    "api-1  | ",
    "api-1  | 2026-03-01T02:00:00Z ",
    "[pod/api-1/app] ",
    "Mar  1 02:00:00 host app[12]: ",
    "2026-03-01T02:00:00+01:00 host app[12]: ",
    "2026-03-01T02:00:00.123456789+01:00 stdout F ",
    "2026-03-01 02:00:00,123 DEBUG ",
    "2026-03-01 02:00:00,123 - shop.config - DEBUG - ",
    "02:00:00.123 [main] INFO  com.acme.Config - ",
    "[2026-03-01 02:00:00] [debug] ",
    "I0301 02:00:00.123456       1 main.go:12] ",
  ])("secrets of several lines behind %j", (prefix) => {
    const text = `kind: Secret\ndata:\n  conn: «a1»\n---\n- name: DB_PASSWORD\n  value: «b2»\npassword: |\n  «c3»\nuser: bob`;
    const logged = text.replace(/^/gm, prefix);
    expect(redact(unmarked(logged))).toBe(logged.replace(/«.*?»/g, REDACTED));
  });

  test("a token after an escaped line end, or with a zero-width space inside", () => {
    expect(redact(`a\\n${TOKENS.github.join("")}`)).toBe(`a\\n${REDACTED}`);
    expect(redact(`a\\n${TOKENS.jwt.join("")}`)).toBe(`a\\n${REDACTED}`);
    expect(redact(TOKENS.github.join("\u200b"))).toBe(REDACTED);
  });
});

test.each(EVIDENCE)("stays: %j", (text) => {
  expect(redact(text)).toBe(text);
});

describe("the run's own credentials", () => {
  const secret = "plain words/and+signs=1";

  test("are found as they are and encoded", () => {
    const redactor = createRedactor([secret]);
    for (const form of [secret, encodeURIComponent(secret), btoa(secret)]) {
      expect(redactor.redact(`<${form}>`)).toBe(`<${REDACTED}>`);
    }
    for (const user of ["a:", "ab:", "abc:"]) {
      expect(redactor.redact(btoa(`${user}${secret}!`))).toMatch(/^.{2,6}\[REDACTED\].{0,5}$/);
    }
  });

  test("can be added later, and may span lines", () => {
    const redactor = createRedactor();
    redactor.remember("first of two\r\nsecond of two\n");
    expect(redactor.redact("first of two\r\nsecond of two")).toBe(`${REDACTED}\r\n${REDACTED}`);
    expect(redactor.redact("2| second of two")).toBe(`2| ${REDACTED}`);
  });

  test("are ignored when empty or very short, and never match a marker", () => {
    expect(createRedactor(["", " ", "pod", "REDACTED"]).redact(`a pod ${REDACTED}`)).toBe(`a pod ${REDACTED}`);
  });
});

describe("properties", () => {
  const samples = [...SECRETS.map(unmarked), ...EVIDENCE, ...Object.values(TOKENS).map((pieces) => pieces.join(""))];
  const joined = (separator) =>
    fc.array(fc.tuple(fc.constantFrom(...samples), separator)).map((all) => all.flat().join(""));
  const documents = joined(fc.constantFrom("\n", "\r\n"));
  const jumbles = joined(fc.oneof(fc.constantFrom("", " ", "\n", "\r", '"', "\u200b"), fc.string({ maxLength: 3 })));

  test("lines keep their numbers and their ends", () => {
    const ends = (text) => text.match(/\r\n|\r|\n/g);
    fc.assert(fc.property(jumbles, (text) => void expect(ends(redact(text))).toEqual(ends(text))));
  });

  test("spans are sorted and apart, and redacted text has none", () => {
    fc.assert(
      fc.property(jumbles, (text) => {
        const edges = spans(text).flatMap(({ start, end }) => [start, end]);
        expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
        expect(redact(redact(text))).toBe(redact(text));
      }),
    );
  });

  test("redacted lines stay as they are when sliced, numbered or put in a diff", () => {
    fc.assert(
      fc.property(
        documents,
        fc.nat(9),
        fc.nat(30),
        fc.constantFrom("", "12| ", "+", "-"),
        (text, from, count, prefix) => {
          const lines = redact(text).split("\n");
          // The one exception has its own test below.
          fc.pre(
            !lines[from + count]?.startsWith("|---") && !(prefix && lines.some((line) => line.startsWith("|---"))),
          );
          const slice = lines
            .slice(from, from + count)
            .map((line) => prefix + line)
            .join("\n");
          expect(redact(slice)).toBe(slice);
        },
      ),
    );
  });

  test("a table's header without its rule cannot be told from a row, so more is hidden, never less", () => {
    expect(redact("| Password | Owner |\n|---|---|")).toBe("| Password | Owner |\n|---|---|");
    expect(redact("| Password | Owner |")).toBe(`| Password | ${REDACTED} |`);
  });

  test("a known credential never survives, whatever surrounds it", () => {
    const redactor = createRedactor([filler(20)]);
    fc.assert(fc.property(jumbles, jumbles, (a, b) => !redactor.redact(a + filler(20) + b).includes(filler(20))));
  });
});

describe("redactDeep", () => {
  const deep = (value) => redactDeep(createRedactor(), value);

  test("cleans strings, keys and pairs, and leaves the rest", () => {
    const token = TOKENS.github.join("");
    expect(
      deep({ list: [`a ${token}`, 1, null], [token]: true, password: "x", max_tokens: 5, secretName: "db" }),
    ).toEqual({
      list: [`a ${REDACTED}`, 1, null],
      [REDACTED]: true,
      password: REDACTED,
      max_tokens: 5,
      secretName: "db",
    });
    expect(deep({ passwords: { bob: "x" }, apiKeys: [PASSWORD], tokens: { input: 500000 } })).toEqual({
      passwords: { bob: REDACTED },
      apiKeys: [REDACTED],
      tokens: { input: 500000 },
    });
    expect(deep({ password: 123456 })).toEqual({ password: REDACTED });
    expect(deep({ name: "DB_PASSWORD", value: "x" })).toEqual({ name: "DB_PASSWORD", value: REDACTED });
    expect(deep({ kind: "Secret", data: { url: "eA==" } })).toEqual({ kind: "Secret", data: { url: REDACTED } });
  });

  test("loses no value when keys collide or are named __proto__", () => {
    expect(Object.values(deep({ [TOKENS.github.join("")]: 1, [TOKENS.aws.join("")]: 2 }))).toEqual([1, 2]);
    expect(JSON.stringify(deep(JSON.parse('{"__proto__":{"a":1}}')))).toBe('{"__proto__":{"a":1}}');
  });

  test("mends lone surrogates", () => {
    expect(deep({ "\ud800": "a\udc00😀" })).toEqual({ "\ufffd": "a\ufffd😀" });
  });
});

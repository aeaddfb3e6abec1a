import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/gate/change/edits.ts";
import { createRedactor, credentialsInUrl, isSecretName, REDACTED, redactDeep } from "../../src/redact/redact.ts";
import { compactLog } from "../../src/sources/logs/compact.ts";

const redactor = createRedactor();
const SECRET = ["Zq8vN3", "kTw7Lp", "2Xc9Rb"].join("");
const HEX = "9f86d081".repeat(4);
const variable = (name) => `\${${name}}`;

// «» marks what must go. A bare «» stands for SECRET.
const MASKED = {
  "a word qualifies the name": [
    "RECAPTCHA_SITE_SECRET: «»",
    "SITE_SECRET_KEY: «»",
    "site_secret: «»",
    "NEXT_SECRET_KEY=«»",
    "PUBLIC_SECRET_KEY=«»",
    "STATUS_PAGE_TOKEN: «»",
    "PAGE_TOKEN=«»",
    "NEXT_TOKEN=«»",
    `OPENAI_KEY_IMAGE: «${HEX}»`,
    "REGISTRY_PULL_TOKEN: «»",
    `pullSecret: «${HEX}»`,
    `USE_API_KEY=«${HEX}»`,
    `CHECKSUM_SECRET=«${HEX}»`,
    "API_KEY_IMAGE: «»",
    `API_KEY_SERVICE: «${HEX}»`,
    `TOKEN_NAME: «${HEX}»`,
    "PASSWORD_FOR_SERVICE: «Sommer2024!»",
    "DB_PASSWORD_USER: «Sommer2024!»",
    "DB_PASSWORD_HOST: «Sommer2024!»",
    `HONEYCOMB_WRITEKEY=«${HEX}»`,
    `TOKENPROD=«${HEX}»`,
    "PASS: «»",
    "PROXY_PASS=«hunter2»",
    "authB64: «Winter.8227!»",
  ],
  "a value only resembles a harmless one": [
    `secret: «base64:${SECRET}=»`,
    `secret: «sha256:${HEX}»`,
    "secret: «v1.4wrm7tmonrhgn2i»",
    "secret: «83749201»",
    "secret: «Winter-66»",
    "secret: «s3cret»",
    "secret: «Größe2024!»",
    "secret: «zsxtudthqieam»",
    "credential: «5hmj-ejkxe-3wir-2tqk»",
    "APP_KEY=«swordfish»",
    "secret: «admin_143»",
    "secret: «Welcome_3»",
    "credential: «7dmma-wst2s-k5pd-pajg»",
    `authorization: «f${HEX}» # not a scheme`,
  ],
  "a secretKey stands beside an accessKey": [
    "accessKey: «minioadmin»\nsecretKey: «minioadmin»",
    "s3:\n  secretKey: «minio-admin»\n  region: eu\n  accessKeyId: minio",
    '{"accessKey":"«minioadmin»","secretKey":"«minioadmin»"}',
  ],
  "a label has several words": [
    "Senha do banco: «Sommer2024!»",
    "Пароль от базы: «Sommer2024!»",
    "Password for the database: «hunter2»",
    "Password for user 'bob@db': «Sommer2024!»",
    "Contraseña de la base de datos: «Sommer2024!»",
    `API key for billing: «${HEX}»`,
    "Passwort (Produktion): «Sommer2024!»",
    `Токен бота: «${HEX}»`,
  ],
  "the telling word is anywhere in the name": [
    "API_KEY_DATADOG: «»",
    `DD_API_KEY_EU=«${HEX}»`,
    'secret_string = "«»"',
    "AZURE_OPENAI_KEY: «»",
    `mailgunKey: «${HEX}»`,
    "DB_PASSWORD_REPLICA=«Summer2024!»",
    "password_for_reporting: «hunter2»",
    '{"tokenForCi":"«»"}',
    "github.token.readonly=«»",
    "VAULT_SECRET_ID=«123e4567-e89b-12d3-a456-426614174000»",
    "Ocp-Apim-Subscription-Key: «»",
    "SMTPPassword: «swordfish»",
    "NO_REPLY_PASSWORD=«swordfish»",
    "SLACK_TOKEN_USER=«»",
    "APIKEYPROD=«»",
    "bindpw: «swordfish»",
    "creds: «bob:hunter2Xq9»",
    "datadog:\n  key: «»",
    `routing_key: «${HEX}»`,
    "secretKey: «»",
    "Endpoint=sb://bus/;SharedAccessKeyName=root;SharedAccessKey=«»",
    "Uid=bob;Pwd=«swordfish»;Database=shop",
    "example.com/api-token: «»",
  ],
  "something stands between name and value": [
    'postgresPassword: &pw "«»"',
    "password: !!str &pw «swordfish»",
    "password=«&Zq8vN3» user=bob",
    "password: «!Zq8vN3» # neither an anchor nor a tag",
    "password: !unsafe «»",
    "password: &pw |\n  «first line»\nuser: bob",
    'password = sensitive("«»")',
    'const apiKey: string = "«»";',
    "DB_PASSWORD ?= «»",
    `password: ${variable("DB:-«»")}`,
    'const token = process.env.API_TOKEN || "«»";',
    'os.getenv("DB_PASSWORD", "«»")',
    'source.setPassword("«»");',
    '<password encrypted="false">«swordfish»</password>',
    "<password><![CDATA[«»]]></password>",
    "<password>\n  «»\n</password>",
    'variable "db_password" {\n  type = string\n  description = "x"\n  sensitive = true\n  nullable = false\n  validation {\n    condition = true\n  }\n\n  # Rotate it\n  default = "«»"\n}\nvariable "host" {\n  default = "db"\n}',
    'variable "db_password" { default = "«»" }',
    'resource "parameter" "db_password" {\n  name  = "/prod/db"\n  value = "«»"\n}',
    '{"password":{"sensitive":true,"value":"«»"},"host":{"value":"db"}}',
    "DBPassword:\n  Type: String\n  NoEcho: true\n  Default: «»",
    'variable "api_token" {\n  description = <<EOT\nSome text\nEOT\n  default = "«»"\n}',
    'password: {{ .Values.password | default "«hunter2»" }}',
    'var password string = "«»"',
    "password: &pw # rotated\n  «»",
    "### Password\n\n«»",
    "the password for admin is «»",
    "my API key is «» and it fails",
  ],
  "name and value are neighbours": [
    "args:\n  - --password\n  - «swordfish»\n  - --verbose",
    'args:\n- "--api-key"\n- "«»"',
    '[\n  "--token",\n  "«»"\n]',
    "app --db-password \\\n  «» \\\n  --verbose",
    "args:\n  - -p\n  - «»",
    "<arg>--password</arg>\n<arg>«»</arg>",
    "# - name: DB_PASSWORD\n#   value: «»",
    "- name: DB_PASSWORD\n  value:\n    «»",
    '{\n  "value": "«»",\n  "type": "text",\n  "key": "DB_PASSWORD"\n}',
    "args: [--password, «»]",
    '<add key="SmtpPassword" value="«»"/>\n<add key="SmtpHost" value="mail"/>',
    '<add value="mail" key="SmtpHost"/><add value="«»" key="SmtpPassword"/>',
    '<add key="SmtpPassword"\n     value="«»" />',
    '<property name="connection.password">«»</property>',
    '<setting name="ApiToken" serializeAs="String">\n  <value>«»</value>\n</setting>',
    "<property>\n  <name>db.password</name>\n  <description>x</description>\n  <value>«»</value>\n</property>\n<property>\n  <name>db.host</name>\n  <value>db</value>\n</property>",
    "<param><param-name>password</param-name><param-value>«»</param-value></param>",
    "<key>Password</key>\n<string>«»</string>\n<key>Host</key>\n<string>db</string>",
    '{"key":"DB_PASSWORD","type":"text","meta":{"a":1},"value":"«»"}',
    '[{"Value":"«»","Name":"/prod/db/password"},{"Value":"db","Name":"/prod/db/host"}]',
    '{\n  "ParameterKey": "DBPassword",\n  "ParameterValue": "«»"\n}',
    "ParameterKey=DBPassword,ParameterValue=«» ParameterKey=Host,ParameterValue=db",
    "aws ssm put-parameter --name /prod/db/password --type SecureString --value «»",
    'set {\n  name  = "auth.password"\n  value = "«»"\n}',
    "- key: API_TOKEN\n  scope: RUN_TIME\n  type: SECRET\n  a: 1\n  b: 2\n  value: «»",
    "- name: DB_PASSWORD\n  value: >-\n    «»",
    "- { name: DB_PASSWORD, value: «» }\n- { name: DB_HOST, value: db }",
    "define('DB_PASSWORD', '«»');",
  ],
  "only a space separates them": [
    "    HTTP_Passwd «»",
    "    HTTP_Passwd    «swordfish»",
    "    Shared_Key  «»",
    "password «hunter2»",
    'AuthLDAPBindPassword "«»"',
    "rootpw\t«»",
    "aws configure set aws_secret_access_key «»",
    `datadog-agent config set api_key «${HEX}» --force`,
    "npm config set //registry.example/:_authToken «»",
    "proxy_set_header X-Api-Key «»;",
    "app -password «swordfish» -v",
    "keytool -storepass «changeit»",
    "AUTH «»",
    "gh secret set API_TOKEN --body «»",
    "mongosh -u bob -p «»",
    "echo «» | docker login -u bob --password-stdin",
    "CREATE USER bob IDENTIFIED WITH caching_sha2_password BY '«»';",
  ],
  "a header has any scheme": [
    "Authorization: SSWS «»",
    `X-Api-Key: Key «${HEX}»`,
    `X-Auth-Token: Bearer «${HEX}»`,
    `X-Api-Key: «Acme ${HEX}»`,
    "Proxy-Authorization: NTLM «»",
    'curl -H "Authorization: GenieKey «123e4567-e89b-12d3-a456-426614174000»" https://api.internal',
    '{"Authorization":["Splunk «»"]}',
    "map[Authorization:[Api-Key «»] Host:[shop]]",
    `Authorization: Digest «username="bob", response="${HEX}"»`,
    `Authorization: AWS4-HMAC-SHA256 «Credential=a/b, SignedHeaders=host;date, Signature=${HEX}»`,
    `Authorization: Token «token=${SECRET}»`,
    "- name: Authorization\n  value: SSWS «»",
    'proxy_set_header Authorization "SSWS «»";',
    'AUTH_HEADER="SSWS «»"',
  ],
  "a connection string is no URL": [
    "shop/«»@db",
    "dsn=shop/«tiger123»@db.internal:1521/ORCL",
    "jdbc:oracle:thin:shop/«tiger»@//db:1521/ORCL",
    "sqlplus -s shop/«tiger»@ORCL",
    "connecting to shop:«»@db.internal/shop",
    "db.internal:5432:shop:bob:«»",
    `GET /maps?key=«${HEX}»&zoom=3`,
  ],
  "the name is in another language": [
    "Passwort: «»",
    "Datenbankkennwort=«swordfish»",
    "Mot de passe\u00a0: «»",
    "contraseña: «»",
    '{"senha":"«»"}',
    "Hasło: «»",
    "ŞİFRE: «»",
    "ΚΩΔΙΚΟΣ: «»",
    "Пароль: «»",
    "Пароль от базы: «»",
    "パスワード：«»",
    "パスワードは «» です",
    "数据库密码：«»，用户：bob",
    "密码是«»。",
    "비밀번호: «»",
    "APIキー: «»",
    "| Passwort | «» |",
    "**密码:** «»",
  ],
};

const KEPT = {
  "an identifier has a number in it": [
    "sku_key: Standard_D4s_v3",
    "size_key: Standard_NC24ads_A100_v4",
    "secret_engine: kv2store",
    "secret_backend: vault2",
    "ssh_key_bits: rsa4096",
    "PASSWORD_HASHER: PBKDF2SHA256",
    "password_encoder: Argon2PasswordHasher",
    "secretKey: oauth2ClientId",
    "secretName: redis7",
    "auth: oauth2proxy",
    "grpc_pass backend1;",
    "uses: Azure/ARM2deploy@main",
    "--- PASS: TestUpload2/case7b (0.01s)",
    "token_expiry: 1767225601",
  ],
  "two words are a known pair": [
    `RECAPTCHA_SITE_KEY: ${SECRET}`,
    `nextPageToken: ${SECRET}`,
    `GET /items?page_token=${SECRET}`,
    "IMAGE_PULL_SECRET: regcred2",
    `CREDS_CLIENT_ID: ${SECRET}`,
    'accessKey: "{{ .accessKey }}"\ndata:\n- secretKey: accessKey\n  remoteRef: {}',
    "- secretKey: accessKey\n  remoteRef:\n    key: s3\n- secretKey: github_app_id",
  ],
  "an error is the cause": [
    "failed to refresh token: ECONNREFUSED",
    "invalid token: ExpiredSignatureError",
    "token: jwt.exceptions.InvalidAudienceError",
    "cannot refresh access_token: invalid_grant",
    "cannot get token: NoCredentialProviders",
    "could not read password: EACCES",
    "reading password: EOF",
    "password=AccessDeniedException",
    "failed to get secret: ResourceNotFoundException",
    "fetching token: x509: certificate signed by unknown authority",
    "failed to get token: AADSTS700016",
    "failed to rotate password: TooManyRequests",
    "could not load api_key: NoSuchKey",
    "the authorization token arrives late",
    "-api_key rotated",
    "auth: ORA-01017",
    "Authorization: failed for user bob",
    "authorization: denied user=bob123",
    'secret "default-token-x2k4q" not found',
    'secret "sh.helm.release.v1.shop.v42" already exists',
    "password expired at 2026-03-01T02:00:00Z",
    "token is 3600s old",
    "DB_PASSWORD changed",
    "db_password rotation",
    "token: NoCredentialProviders: no valid providers",
    "password reset for user: alice1987",
    "Passwort: ist abgelaufen",
    "密码：错误",
    "Пароль: неверный",
  ],
  "the value is a name or an address": [
    "auth: ghcr.io/acme/auth:v1.42.0",
    "auth: acme/auth:9fceb02d",
    `auth: registry.internal:5000/auth@sha256:${HEX}${HEX}`,
    "token: ghcr.io/acme/token:v1.2.3",
    '"jsonwebtoken": "^9.0.2"',
    "clientSecretKey: client-secret",
    "binding_key: orders.created.#",
    "s3_key=reports/2026/03/01/a8f3c9d1.csv",
    "kind: Secret\nstringData:\n  token: |\n    op://shop/db/token",
    "auth: 1.42.0-rc.1",
    "auth: auth-7d9f8c6b5-x2k4q",
    "auth: oauth2-proxy:4180",
    "routing_key: orders.created",
    "routing_key: orders.*.v2",
    "- secretKey: github_app_id",
    "secretKey: clientID",
    "secretKey: AWS_S3_BUCKET",
    "passwordSecret: shop-db-k8s",
    "topologyKey: kubernetes.io/hostname",
    "secret_engine: kv-v2",
    "password_encryption: scram-sha-256",
    "token_signing: RS256",
    "token_endpoint: https://login.internal/oauth2/token?tenant=4",
    "token_lifetime: 1h30m",
    "token_expiry: 2026-03-01T02:00:00Z",
    "token_limit: 2000000",
    "fastcgi_pass php:9000;",
    "uses: acme/s3sync@main",
    "uses: Acme/setupTool@main",
    "member: user:bob1987@example.com",
    "HTTP/web01.example.com@EXAMPLE.COM",
    "docker run -p 8080:80 shop",
    'required: ["password", "username"]',
    "api_key: !env_var API_KEY",
    'private_key = file("deploy.pem")',
    "client_key = base64decode(cluster.main.config.0.client_key)",
    "rotate_secret: |\n  Run the job.\n  Then restart.",
  ],
  "the name is about something else": [
    `cache_key: ${HEX}`,
    `key=${HEX} hit=true`,
    `checksum/secret: ${HEX}`,
    `public_key: ${SECRET}`,
    `s3_key=uploads/${HEX}`,
    `kms_key_id: ${HEX}`,
    `auth_request_id=${SECRET}`,
    `token refreshed trace=${SECRET}`,
    `keyspace: ${SECRET}`,
    `author: ${SECRET}`,
    "GET /health?keyspace=checkout&bypass_cache=1&auth=1&key=checkout",
    "args:\n  - --password-stdin\n  - registry.internal",
    "args:\n  - --token\n  - --verbose",
    '<add key="SmtpPassword"/>\n<add key="SmtpHost" value="mail"/>',
    "- name: DB_PASSWORD\n  valueFrom: {}\n- name: DB_HOST\n  value: db",
    "name=db-password synced=true\nmetric=lag value=high",
    "db-password   Opaque   1   5d",
  ],
};

const marked = (text) => text.replaceAll("«»", `«${SECRET}»`);
const unmarked = (text) => marked(text).replace(/[«»]/g, "");
const expected = (text) => text.replace(/«.*?»/g, REDACTED);

describe.each(Object.entries(MASKED))("masked where %s", (_, samples) => {
  test.each(samples)("%j", (text) => {
    expect(redactor.redact(unmarked(text))).toBe(expected(text));
    expect(redactor.spans(expected(text))).toEqual([]);
  });
});

describe.each(Object.entries(KEPT))("kept and editable where %s", (_, samples) => {
  test.each(samples)("%j", (text) => {
    const edit = { path: "values.yaml", old: text, new: `${text}\n# Checked` };
    expect(redactor.redact(text)).toBe(text);
    expect(redactDeep(redactor, edit)).toEqual(edit);
    expect(applyEdits(Buffer.from(text), [edit], redactor).toString()).toBe(edit.new);
  });
});

describe("a streamed log hides a secret of several lines from a search", () => {
  const samples = Object.values(MASKED)
    .flat()
    .filter((text) => text.includes("\n") && text.includes("«»"));
  const noise = Array.from({ length: 400 }, (_, index) => `served order ${index}`).join("\n");

  describe.each(["", "api-1  | 2026-03-01T02:00:00Z "])("behind %j", (prefix) => {
    // Comments and headings are read only at the start of a line.
    test.each(samples.filter((text) => !(prefix && text.startsWith("#"))))("%j", async (text) => {
      async function* chunks() {
        yield Buffer.from(`${noise}\n${unmarked(text)}\n${noise}`.replace(/^/gm, prefix));
      }
      const source = { kind: "live", label: "log" };
      expect((await compactLog(chunks(), { source, redactor, contains: SECRET })).status).toBe("empty");
    });
  });
});

test("redactDeep reads a header's scheme and a record's key", () => {
  expect(redactDeep(redactor, [{ Authorization: `SSWS ${SECRET}` }, { Key: "DB_PASSWORD", Value: "x" }])).toEqual([
    { Authorization: REDACTED },
    { Key: "DB_PASSWORD", Value: REDACTED },
  ]);
});

test("redactDeep reads a secretKey by its siblings", () => {
  expect(redactDeep(redactor, [{ accessKey: "", secretKey: "minioadmin" }, { secretKey: "github_app_id" }])).toEqual([
    { accessKey: "", secretKey: REDACTED },
    { secretKey: "github_app_id" },
  ]);
});

describe("isSecretName", () => {
  test.each([
    "AWS_SECRET_ACCESS_KEY",
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "INPUT_ANTHROPIC-API-KEY",
    "AZURE_OPENAI_KEY",
    "API_KEY_DATADOG",
    "PGPASSWORD",
    "apikey",
  ])("%s is", (name) => expect(isSecretName(name)).toBe(true));

  test.each(["keyspace", "bypass_cache", "AWS_PROFILE", "AUTH_MODE", "TOKEN_FILE", "ACTIONS_ID_TOKEN_REQUEST_URL", ""])(
    "%j is not",
    (name) => expect(isSecretName(name)).toBe(false),
  );
});

describe("credentialsInUrl", () => {
  test.each(["token", "sig", "apikey", "key", "auth", "access_token", "X-Amz-Signature"])("finds ?%s=", (name) => {
    expect(credentialsInUrl(`https://shop.internal/?page=2&${name}=${SECRET}`)).toEqual([SECRET]);
  });

  test("finds the login, and decodes", () => {
    expect(credentialsInUrl(`https://bob:p%40ssw%zzord@shop.internal/?sig=${SECRET}+a%2F=`)).toEqual([
      "p@ssw%zzord",
      `${SECRET}+a/=`,
    ]);
    expect(credentialsInUrl(`https://${SECRET}@shop.internal/`)).toEqual([SECRET]);
  });

  test.each([
    "https://shop.internal/?keyspace=checkout&bypass_cache=1&auth=1",
    "https://shop.internal/?key=checkout&auth=disabled&signal=shutdown2",
    "https://monitoring:x@shop.internal/?token=1&password=%31%32%33",
    "not a URL",
  ])("finds none in %s", (address) => expect(credentialsInUrl(address)).toEqual([]));
});

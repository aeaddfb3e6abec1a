import { readFileSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import * as z from "zod";
import { SettingsError } from "../../core/errors.ts";
import { loadYaml } from "../../core/yaml.ts";
import { isSecretPair, type Redactor } from "../../redact/redact.ts";
import type { Tls } from "../http.ts";

const text = z.string().nullish();

const clusterSchema = z.looseObject({
  server: text,
  "tls-server-name": text,
  "insecure-skip-tls-verify": z.boolean().nullish(),
  "certificate-authority": text,
  "certificate-authority-data": text,
});

const execSchema = z.object({
  apiVersion: z.string(),
  command: z.string(),
  args: z.array(z.string()).nullish(),
  env: z.array(z.object({ name: z.string(), value: z.string() })).nullish(),
  provideClusterInfo: z.boolean().nullish(),
});

const userSchema = z.looseObject({
  token: text,
  tokenFile: text,
  password: text,
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  exec: execSchema.nullish(),
});

const name = z.coerce.string();
const fileSchema = z.object({
  "current-context": name.nullish(),
  contexts: z.array(z.object({ name, context: z.object({ cluster: name, user: name.nullish() }) })).nullish(),
  clusters: z.array(z.object({ name, cluster: clusterSchema })).nullish(),
  users: z.array(z.object({ name, user: userSchema.nullish() })).nullish(),
});

/** Ignoring one of these would connect by another way, or with more rights, than the file asks for. */
const UNSUPPORTED = ["proxy-url", "auth-provider", "username", "as", "as-uid", "as-groups"];

export type ExecPlugin = z.infer<typeof execSchema>;
type ConfigFile = z.infer<typeof fileSchema> & { folder: string };

export interface ClusterAccess {
  server: string;
  tls: Tls;
  token: string | undefined;
  exec: ExecPlugin | undefined;
}

/** As for kubectl, a missing file in the list is skipped and the first file to set a name wins. */
export function readKubeconfig(list: string | undefined, redactor: Redactor): ClusterAccess {
  if (!list?.trim()) throw new SettingsError("KUBECONFIG is not set. Set it to the path of a kubeconfig file");
  const files = list.split(delimiter).flatMap((path) => (path ? readConfigFile(path, redactor) : []));
  // The value is never repeated, as people put the file's content there by mistake.
  if (files.length === 0) throw new SettingsError("KUBECONFIG names no readable file. Set it to a path, not to YAML");

  const current = files.map((file) => file["current-context"]).find(Boolean);
  const context = files.flatMap((file) => file.contexts ?? []).find((entry) => entry.name === current)?.context;
  if (!context) throw new SettingsError("the kubeconfig has no current context. Run kubectl config use-context");
  const place = files
    .flatMap(({ clusters, folder }) => (clusters ?? []).map((entry) => ({ ...entry, folder })))
    .find((entry) => entry.name === context.cluster);
  const login = files
    .flatMap(({ users, folder }) => (users ?? []).map((entry) => ({ ...entry, folder })))
    .find((entry) => entry.name === context.user);
  if (!place || (context.user && !login)) {
    throw new SettingsError(`the kubeconfig lacks the ${place ? "user" : "cluster"} that its current context names`);
  }
  const { cluster } = place;
  const user = login?.user ?? {};
  const folder = login?.folder ?? "";

  const token = contentOf("tokenFile", user.tokenFile, null, folder)?.trim() || user.token?.trim() || undefined;
  if (token) redactor.remember(token);
  const key = contentOf("client-key", user["client-key"], user["client-key-data"], folder);
  if (key) redactor.remember(key);

  const unsupported = UNSUPPORTED.find((setting) => cluster[setting] || user[setting]);
  if (unsupported) throw new SettingsError(`the kubeconfig uses ${unsupported}, which is not supported. Remove it`);
  const server = z.url({ protocol: /^https?$/ }).safeParse(cluster.server).data;
  if (!server) throw new SettingsError("the kubeconfig's server is not a URL that starts with https://");
  const authority = cluster["certificate-authority"];
  const ca = contentOf("certificate-authority", authority, cluster["certificate-authority-data"], place.folder);
  const tls: Tls = {
    // Like kubectl, trust each certificate that is named. OpenSSL alone would demand a self-signed root above it.
    ...(ca ? { ca, allowPartialTrustChain: true } : {}),
    cert: contentOf("client-certificate", user["client-certificate"], user["client-certificate-data"], folder),
    key,
    rejectUnauthorized: !cluster["insecure-skip-tls-verify"],
    ...(cluster["tls-server-name"] ? { servername: cluster["tls-server-name"] } : {}),
  };
  // Like kubectl, send no credential in the clear. Plain HTTP is for `kubectl proxy`.
  if (new URL(server).protocol === "http:") return { server, tls: {}, token: undefined, exec: undefined };
  const exec = user.exec ?? undefined;
  if (exec && /[\\/]/.test(exec.command)) exec.command = resolve(folder, exec.command);
  return { server, tls, token, exec: token ? undefined : exec };
}

function readConfigFile(path: string, redactor: Redactor): ConfigFile[] {
  let content: string;
  try {
    content = readFileSync(path, "utf8");
  } catch {
    return [];
  }
  let file: z.infer<typeof fileSchema>;
  try {
    const { documents, fault } = loadYaml(content, { merge: true });
    if (fault) throw new Error(fault.reason);
    file = fileSchema.parse(documents[0]?.toJS() ?? {});
  } catch {
    throw new SettingsError("KUBECONFIG names a file that is not a kubeconfig. Check it with kubectl config view");
  }
  for (const { user } of file.users ?? []) {
    const variables = (user?.exec?.env ?? []).filter(({ name, value }) => isSecretPair(name, value));
    const secrets = [user?.token, user?.password, user?.["client-key-data"], ...variables.map(({ value }) => value)];
    for (const secret of secrets) if (secret) redactor.remember(secret);
  }
  return [{ ...file, folder: dirname(resolve(path)) }];
}

type Maybe = string | null | undefined;

function contentOf(setting: string, path: Maybe, data: Maybe, folder: string): string | undefined {
  if (data) return Buffer.from(data, "base64").toString();
  try {
    return path ? readFileSync(resolve(folder, path), "utf8") : undefined;
  } catch {
    throw new SettingsError(`the file that the kubeconfig names as ${setting} cannot be read`);
  }
}

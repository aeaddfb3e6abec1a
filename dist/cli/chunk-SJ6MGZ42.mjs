import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  coerce_exports
} from "./chunk-XUT4MGU6.mjs";
import {
  MAX_LOG_BYTES,
  TooLarge,
  complaintOf,
  httpGet,
  jsonOf,
  openCi,
  openKubernetes,
  readJson,
  statusError,
  urlFor
} from "./chunk-SQOYICMV.mjs";
import {
  pathRules
} from "./chunk-BOMHQQCS.mjs";
import {
  didYouMean,
  parse
} from "./chunk-LG3C6IJE.mjs";
import {
  _enum,
  array,
  boolean,
  lazy,
  looseObject,
  number,
  object,
  record,
  string,
  tuple,
  union,
  url
} from "./chunk-QIKYZ2XQ.mjs";
import {
  patienceFor
} from "./chunk-SOAELSKS.mjs";
import {
  BadArguments,
  Refusal,
  SettingsError,
  SourceError,
  messageOf,
  withoutStop
} from "./chunk-YMP4UWHN.mjs";

// src/sources/live.ts
import { unescape as decoded } from "node:querystring";

// src/sources/attachments.ts
import { constants, lstatSync, readdirSync, realpathSync } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
var MAX_LISTED = 50;
var MAX_VISITED = 5e3;
function openAttachments(folder, paths) {
  if (!lstatSync(resolve(folder), { throwIfNoEntry: false })?.isDirectory()) {
    throw new SettingsError("the folder is missing or is a link. Have an earlier step of the same job create it");
  }
  const root = realpathSync(folder);
  const { found, refused, isWhole } = survey(root, paths);
  const listed = found.slice(0, MAX_LISTED);
  const gaps = [];
  if (refused > 0) gaps.push(`Attachments left out as links, special, secret or unreadable files: ${refused}.`);
  if (found.length > MAX_LISTED || !isWhole) gaps.push(`Only the first ${listed.length} attachments were listed.`);
  if (found.length === 0) return { gaps: [...gaps, "The attachments folder has no file to read."] };
  async function read(name2) {
    const why = paths.whyUnreadable(name2);
    if (why) throw new Refusal(`${name2} ${why}`);
    const path = join(root, name2);
    const unknown = () => {
      const names = listed.map((file2) => file2.name);
      return new BadArguments(`there is no attachment named ${name2}. ${withoutStop(didYouMean(name2, names))}`);
    };
    const real = await realpath(path).catch(() => Promise.reject(unknown()));
    if (real !== path) throw new Refusal(`${name2} is a link, or lies behind one`);
    const seen = lstatSync(path);
    if (seen.isDirectory()) throw unknown();
    if (!isPlainFile(seen)) throw new Refusal(`${name2} is a hard link or a special file`);
    if (seen.size > MAX_LOG_BYTES) {
      throw new SourceError("failed", `${name2} is larger than the limit of ${MAX_LOG_BYTES / 1024 ** 3} GiB`);
    }
    if (seen.size === 0) return Readable.from([]);
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const opened = await file.stat();
    if (opened.ino === seen.ino && opened.dev === seen.dev) return file.createReadStream({ end: seen.size - 1 });
    await file.close();
    throw new Refusal(`${name2} was replaced while it was being opened`);
  }
  return { attachments: { list: () => listed, read }, gaps };
}
function isPlainFile(stats) {
  return stats.isFile() && stats.nlink === 1;
}
function survey(root, paths) {
  const found = [];
  const folders = [""];
  let refused = 0;
  let visited = 0;
  for (const folder of folders) {
    let entries = [];
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch {
      refused++;
    }
    for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
      if (++visited > MAX_VISITED) return { found, refused, isWhole: false };
      const name2 = folder + entry.name;
      const stats = paths.whyUnreadable(name2) ? void 0 : lstatSync(join(root, name2), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(`${name2}/`);
      else if (stats && isPlainFile(stats)) found.push({ name: name2, bytes: stats.size });
      else refused++;
    }
  }
  return { found, refused, isWhole: true };
}

// src/sources/kubernetes/kubeconfig.ts
import { readFileSync } from "node:fs";
import { delimiter, dirname, resolve as resolve2 } from "node:path";
var text = string().nullish();
var clusterSchema = lazy(
  () => looseObject({
    server: text,
    "tls-server-name": text,
    "insecure-skip-tls-verify": boolean().nullish(),
    "certificate-authority": text,
    "certificate-authority-data": text
  })
);
var execSchema = lazy(
  () => object({
    apiVersion: string(),
    command: string(),
    args: array(string()).nullish(),
    env: array(object({ name: string(), value: string() })).nullish(),
    provideClusterInfo: boolean().nullish()
  })
);
var userSchema = lazy(
  () => looseObject({
    token: text,
    tokenFile: text,
    password: text,
    "client-certificate": text,
    "client-certificate-data": text,
    "client-key": text,
    "client-key-data": text,
    exec: execSchema.nullish()
  })
);
var name = coerce_exports.string();
var fileSchema = lazy(
  () => object({
    "current-context": name.nullish(),
    contexts: array(object({ name, context: object({ cluster: name, user: name.nullish() }) })).nullish(),
    clusters: array(object({ name, cluster: clusterSchema })).nullish(),
    users: array(object({ name, user: userSchema.nullish() })).nullish()
  })
);
var UNSUPPORTED = ["proxy-url", "auth-provider", "username", "as", "as-uid", "as-groups"];
function readKubeconfig(list, redactor) {
  if (!list?.trim()) throw new SettingsError("KUBECONFIG is not set. Set it to the path of a kubeconfig file");
  const files = list.split(delimiter).flatMap((path) => path ? readConfigFile(path, redactor) : []);
  if (files.length === 0) throw new SettingsError("KUBECONFIG names no readable file. Set it to a path, not to YAML");
  const current = files.map((file) => file["current-context"]).find(Boolean);
  const context = files.flatMap((file) => file.contexts ?? []).find((entry) => entry.name === current)?.context;
  if (!context) throw new SettingsError("the kubeconfig has no current context. Run kubectl config use-context");
  const place = files.flatMap(({ clusters, folder: folder2 }) => (clusters ?? []).map((entry) => ({ ...entry, folder: folder2 }))).find((entry) => entry.name === context.cluster);
  const login = files.flatMap(({ users, folder: folder2 }) => (users ?? []).map((entry) => ({ ...entry, folder: folder2 }))).find((entry) => entry.name === context.user);
  if (!place || context.user && !login) {
    throw new SettingsError(`the kubeconfig lacks the ${place ? "user" : "cluster"} that its current context names`);
  }
  const { cluster } = place;
  const user = login?.user ?? {};
  const folder = login?.folder ?? "";
  const token = contentOf("tokenFile", user.tokenFile, null, folder)?.trim() || user.token?.trim() || void 0;
  if (token) redactor.remember(token);
  const key = contentOf("client-key", user["client-key"], user["client-key-data"], folder);
  if (key) redactor.remember(key);
  const unsupported = UNSUPPORTED.find((setting) => cluster[setting] || user[setting]);
  if (unsupported) throw new SettingsError(`the kubeconfig uses ${unsupported}, which is not supported. Remove it`);
  const server = url({ protocol: /^https?$/ }).safeParse(cluster.server).data;
  if (!server) throw new SettingsError("the kubeconfig's server is not a URL that starts with https://");
  const authority = cluster["certificate-authority"];
  const tls = {
    ca: contentOf("certificate-authority", authority, cluster["certificate-authority-data"], place.folder),
    cert: contentOf("client-certificate", user["client-certificate"], user["client-certificate-data"], folder),
    key,
    rejectUnauthorized: !cluster["insecure-skip-tls-verify"],
    ...cluster["tls-server-name"] ? { servername: cluster["tls-server-name"] } : {}
  };
  if (new URL(server).protocol === "http:") return { server, tls: {}, token: void 0, exec: void 0 };
  const exec = user.exec ?? void 0;
  if (exec && /[\\/]/.test(exec.command)) exec.command = resolve2(folder, exec.command);
  return { server, tls, token, exec: token ? void 0 : exec };
}
function readConfigFile(path, redactor) {
  let content;
  try {
    content = readFileSync(path, "utf8");
  } catch {
    return [];
  }
  let file;
  try {
    file = fileSchema.parse(parse(content, { logLevel: "error", merge: true }) ?? {});
  } catch {
    throw new SettingsError("KUBECONFIG names a file that is not a kubeconfig. Check it with kubectl config view");
  }
  for (const { user } of file.users ?? []) {
    const variables = (user?.exec?.env ?? []).filter((variable) => /secret|token|password|key$/i.test(variable.name));
    const secrets = [user?.token, user?.password, user?.["client-key-data"], ...variables.map(({ value }) => value)];
    for (const secret of secrets) if (secret) redactor.remember(secret);
  }
  return [{ ...file, folder: dirname(resolve2(path)) }];
}
function contentOf(setting, path, data, folder) {
  if (data) return Buffer.from(data, "base64").toString();
  try {
    return path ? readFileSync(resolve2(folder, path), "utf8") : void 0;
  } catch {
    throw new SettingsError(`the file that the kubeconfig names as ${setting} cannot be read`);
  }
}

// src/sources/kubernetes/login.ts
import { execFile } from "node:child_process";
import { basename } from "node:path";
var RENEW_EARLY_MS = 1e4;
var OURS = /^(?:INPUT|STATE|ACTIONS|GITHUB|GH|ANTHROPIC)_/i;
var replySchema = object({
  status: object({
    token: string().optional(),
    clientCertificateData: string().optional(),
    clientKeyData: string().optional(),
    expirationTimestamp: string().nullish()
  }).refine(({ token, clientKeyData }) => token || clientKeyData)
});
function pluginEnvironment(env, secrets) {
  const entries = Object.entries(env);
  const held = entries.filter(([name2]) => OURS.test(name2) && /(?:token|key)$/i.test(name2)).map(([, value]) => value);
  const hidden = [...secrets, ...held].flatMap((secret) => secret?.trim() || []);
  const holds = (value, secret) => secret.length < 8 ? value.trim() === secret : value.includes(secret);
  return Object.fromEntries(
    entries.filter(([name2, value = ""]) => !OURS.test(name2) && !hidden.some((secret) => holds(value, secret)))
  );
}
function loginFor(access, env, redactor) {
  const { exec, token, tls } = access;
  if (!exec) return async () => ({ token, tls });
  let current;
  let expires = Number.POSITIVE_INFINITY;
  async function renew(plugin, signal) {
    expires = Number.POSITIVE_INFINITY;
    try {
      const reply = replySchema.safeParse(jsonOf(await run(plugin, access, env, signal))).data?.status;
      if (!reply) throw pluginError(plugin, "printed no ExecCredential");
      const { clientCertificateData: cert, clientKeyData: key } = reply;
      for (const secret of [reply.token, key]) if (secret) redactor.remember(secret);
      expires = Date.parse(reply.expirationTimestamp ?? "") - RENEW_EARLY_MS || expires;
      return { token: reply.token, tls: key ? { ...tls, cert, key } : tls };
    } catch (error) {
      expires = 0;
      throw error;
    }
  }
  return (signal) => {
    if (!current || Date.now() >= expires) current = renew(exec, signal);
    return current;
  };
}
function run(plugin, access, base, signal) {
  const env = {
    ...base,
    ...Object.fromEntries((plugin.env ?? []).map(({ name: name2, value }) => [name2, value])),
    KUBERNETES_EXEC_INFO: execInfo(plugin, access)
  };
  return new Promise((resolve3, reject) => {
    signal.throwIfAborted();
    const child = execFile(plugin.command, plugin.args ?? [], { env }, (error, stdout) => {
      signal.removeEventListener("abort", stop);
      if (error) reject(pluginError(plugin, whatHappened(error)));
      else resolve3(stdout);
    });
    function stop() {
      child.kill("SIGKILL");
      child.stdout?.destroy();
      child.stderr?.destroy();
    }
    signal.addEventListener("abort", stop);
    child.stdin?.on("error", () => {
    }).end();
  });
}
function execInfo({ apiVersion, provideClusterInfo }, { server, tls }) {
  const cluster = {
    server,
    "tls-server-name": tls.servername,
    "insecure-skip-tls-verify": !tls.rejectUnauthorized,
    "certificate-authority-data": tls.ca && Buffer.from(String(tls.ca)).toString("base64")
  };
  const spec = { interactive: false, ...provideClusterInfo ? { cluster } : {} };
  return JSON.stringify({ apiVersion, kind: "ExecCredential", spec });
}
function whatHappened({ code, killed }) {
  if (code === "ENOENT") return "is not installed";
  return killed ? "did not finish in time" : `failed (${typeof code === "number" ? `exit code ${code}` : code})`;
}
function pluginError({ command }, problem) {
  const advice = "Run kubectl with the same kubeconfig to see why.";
  return new SourceError("failed", `The kubeconfig's credential plugin ${basename(command)} ${problem}. ${advice}`);
}

// src/sources/probes.ts
import { isIP } from "node:net";
import { connect, TLSSocket } from "node:tls";
import { urlToHttpOptions } from "node:url";
function openProbes(urls, patienceMs) {
  return {
    async probe(name2, signal) {
      if (!Object.hasOwn(urls, name2)) throw new Refusal(`${name2} is not listed under sources.probes`);
      const url2 = new URL(urls[name2] ?? "");
      const started = performance.now();
      const elapsed = () => Math.round(performance.now() - started);
      try {
        const response = await httpGet(url2, { who: "it", signal, patienceMs });
        const certificateExpires = response.socket instanceof TLSSocket ? expiryOf(response.socket) : null;
        response.destroy();
        return { reply: { status: response.statusCode ?? 0 }, milliseconds: elapsed(), certificateExpires };
      } catch (error) {
        signal.throwIfAborted();
        const failure = messageOf(error);
        const milliseconds = elapsed();
        const certificateExpires = /certificate/i.test(failure) ? await expiryOfUntrusted(url2, patienceMs) : null;
        return { reply: { failure }, milliseconds, certificateExpires };
      }
    }
  };
}
function expiryOfUntrusted(url2, timeout) {
  const host = urlToHttpOptions(url2).hostname ?? "";
  const options = { host, port: Number(url2.port) || 443, servername: isIP(host) ? void 0 : host, timeout };
  return new Promise((resolve3) => {
    const socket = connect({ ...options, rejectUnauthorized: false });
    const finish = (expiry) => {
      socket.destroy();
      resolve3(expiry);
    };
    socket.on("secureConnect", () => finish(expiryOf(socket)));
    socket.on("timeout", () => finish(null)).on("error", () => finish(null));
  });
}
function expiryOf(socket) {
  const expiry = new Date(socket.getPeerCertificate()?.valid_to);
  return Number.isNaN(expiry.getTime()) ? null : expiry;
}

// src/sources/prometheus.ts
var WHO = "Prometheus";
var MAX_REPLY_BYTES = 16e6;
var labels = record(string(), string());
var sample = tuple([number(), string()]);
var seriesSchema = lazy(
  () => object({ metric: labels, value: sample.optional(), values: array(sample).default([]) }).transform(({ metric, value, values }) => ({ labels: metric, samples: value ? [value] : values }))
);
var resultSchema = lazy(
  () => union([
    object({ resultType: _enum(["vector", "matrix"]), result: array(seriesSchema).nullable() }),
    object({ resultType: _enum(["scalar", "string"]), result: sample })
  ])
);
var alertSchema = object({
  labels,
  annotations: labels.nullish(),
  state: string(),
  activeAt: string().nullish()
});
function openPrometheus({ url: url2, token, patienceMs, redactor }) {
  async function get(path, params, data, signal) {
    const response = await httpGet(urlFor(url2, ["api", "v1", ...path], params), {
      who: WHO,
      signal,
      patienceMs,
      token
    });
    const { statusCode = 0 } = response;
    if (statusCode === 200) {
      return readJson(response, object({ data, warnings: array(string()).default([]) }), WHO, MAX_REPLY_BYTES);
    }
    const complaint = await complaintOf(response, redactor);
    if (params.query && complaint && [400, 422].includes(statusCode)) throw new BadArguments(complaint);
    throw statusError(WHO, statusCode, complaint);
  }
  async function evaluate(path, params, signal) {
    const timeout = String(patienceMs / 1e3);
    const { data, warnings } = await get([path], { ...params, timeout }, resultSchema, signal).catch((error) => {
      throw error instanceof TooLarge ? new BadArguments("it matches too many series: add labels or aggregate") : error;
    });
    switch (data.resultType) {
      case "vector":
      case "matrix":
        return { series: data.result ?? [], warnings };
      default:
        return { series: [{ labels: {}, samples: [data.result] }], warnings };
    }
  }
  return {
    alerts: async (signal) => (await get(["alerts"], {}, object({ alerts: array(alertSchema).nullable() }), signal)).data.alerts ?? [],
    query: (query, time, signal) => evaluate("query", { query, time: time?.toString() }, signal),
    queryRange: (query, { start, end, step }, signal) => evaluate("query_range", { query, start: String(start), end: String(end), step: String(step) }, signal),
    metricNames: async (signal) => (await get(["label", "__name__", "values"], {}, array(string()), signal)).data
  };
}

// src/sources/live.ts
var WITHHELD = "the repository is public or its visibility is unknown, and sources.allow-public is not true";
function openLiveSources({ policy, redactor, env, github, isPublic, attachments }) {
  const { kubernetes, prometheus, probes = {} } = policy.sources;
  const patience = patienceFor(policy.limits.minutes);
  const isWithheld = isPublic && !policy.sources["allow-public"];
  const unavailable = [];
  function offer(name2, open2) {
    let problem = WITHHELD;
    try {
      const source = open2();
      if (!isWithheld) return source;
    } catch (error) {
      if (!isWithheld) problem = messageOf(error);
    }
    unavailable.push(redactor.redact(`${name2} could not be used: ${problem}.`));
    return void 0;
  }
  const tokenName = prometheus?.["token-env"];
  const token = tokenName && env[tokenName]?.trim();
  const urls = [...prometheus ? [prometheus.url] : [], ...Object.values(probes)];
  for (const secret of [github?.token, token, ...urls.flatMap(secretsIn)]) if (secret) redactor.remember(secret);
  const live = { unavailable };
  if (github) live.ci = openCi(github, env);
  if (kubernetes) {
    live.kubernetes = offer("Kubernetes", () => {
      const access = readKubeconfig(env.KUBECONFIG, redactor);
      const login = loginFor(access, pluginEnvironment(env, [github?.token, token]), redactor);
      return openKubernetes({ ...kubernetes, server: access.server, login, patienceMs: patience.request, redactor });
    });
  }
  if (prometheus) {
    live.prometheus = offer("Prometheus", () => {
      if (tokenName && !token) throw new SettingsError(`${tokenName} is empty. Set it in the step's env`);
      return openPrometheus({ url: prometheus.url, token, patienceMs: patience.long / 2, redactor });
    });
  }
  if (Object.keys(probes).length > 0) live.probes = offer("Probes", () => openProbes(probes, patience.request));
  if (attachments) {
    const opened = offer("Attachments", () => openAttachments(attachments, pathRules(policy)));
    live.attachments = opened?.attachments;
    unavailable.push(...opened?.gaps ?? []);
  }
  return live;
}
function secretsIn(address) {
  const { password, searchParams } = new URL(address);
  const keys = [...searchParams].filter(([name2]) => /token|key|secret|pass|sig|auth/i.test(name2));
  return [decoded(password), ...keys.map(([, value]) => value)];
}

export {
  openLiveSources
};

"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  openLiveSources: () => openLiveSources
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_LGD62YAW = require("./chunk-LGD62YAW.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_querystring = require("node:querystring");
var import_node_fs = require("node:fs");
var import_promises = require("node:fs/promises");
var import_node_path = require("node:path");
var import_node_stream = require("node:stream");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_path3 = require("node:path");
var import_node_net = require("node:net");
var import_node_tls = require("node:tls");
var import_node_url = require("node:url");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/sources/live.ts
//! src/sources/attachments.ts
var MAX_LISTED = 50;
var MAX_VISITED = 5e3;
function openAttachments(folder, paths) {
  if (!(0, import_node_fs.lstatSync)((0, import_node_path.resolve)(folder), { throwIfNoEntry: false })?.isDirectory()) {
    throw new import_chunk_LN7GWQSG.SettingsError("the folder is missing or is a link. Have an earlier step of the same job create it");
  }
  const root = (0, import_node_fs.realpathSync)(folder);
  const { found, refused, isWhole } = survey(root, paths);
  const listed = found.slice(0, MAX_LISTED);
  const gaps = [];
  if (refused > 0) gaps.push(`Attachments left out as links, special, secret or unreadable files: ${refused}.`);
  if (found.length > MAX_LISTED || !isWhole) gaps.push(`Only the first ${listed.length} attachments were listed.`);
  if (found.length === 0) return { gaps: [...gaps, "The attachments folder has no file to read."] };
  async function read(name2) {
    const why = paths.whyUnreadable(name2);
    if (why) throw new import_chunk_LN7GWQSG.Refusal(`${name2} ${why}`);
    const path = (0, import_node_path.join)(root, name2);
    const unknown = () => {
      const names = listed.map((file2) => file2.name);
      return new import_chunk_LN7GWQSG.BadArguments(`there is no attachment named ${name2}. ${(0, import_chunk_LN7GWQSG.withoutStop)((0, import_chunk_PWYE46ZS.didYouMean)(name2, names))}`);
    };
    const real = await (0, import_promises.realpath)(path).catch(() => Promise.reject(unknown()));
    if (real !== path) throw new import_chunk_LN7GWQSG.Refusal(`${name2} is a link, or lies behind one`);
    const seen = (0, import_node_fs.lstatSync)(path);
    if (seen.isDirectory()) throw unknown();
    if (!isPlainFile(seen)) throw new import_chunk_LN7GWQSG.Refusal(`${name2} is a hard link or a special file`);
    if (seen.size > import_chunk_XYTIFT5B.MAX_LOG_BYTES) {
      throw new import_chunk_LN7GWQSG.SourceError("failed", `${name2} is larger than the limit of ${import_chunk_XYTIFT5B.MAX_LOG_BYTES / 1024 ** 3} GiB`);
    }
    if (seen.size === 0) return import_node_stream.Readable.from([]);
    const file = await (0, import_promises.open)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NOFOLLOW | import_node_fs.constants.O_NONBLOCK);
    const opened = await file.stat();
    if (opened.ino === seen.ino && opened.dev === seen.dev) return file.createReadStream({ end: seen.size - 1 });
    await file.close();
    throw new import_chunk_LN7GWQSG.Refusal(`${name2} was replaced while it was being opened`);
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
      entries = (0, import_node_fs.readdirSync)((0, import_node_path.join)(root, folder), { withFileTypes: true });
    } catch {
      refused++;
    }
    for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
      if (++visited > MAX_VISITED) return { found, refused, isWhole: false };
      const name2 = folder + entry.name;
      const stats = paths.whyUnreadable(name2) ? void 0 : (0, import_node_fs.lstatSync)((0, import_node_path.join)(root, name2), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(`${name2}/`);
      else if (stats && isPlainFile(stats)) found.push({ name: name2, bytes: stats.size });
      else refused++;
    }
  }
  return { found, refused, isWhole: true };
}
//! src/sources/kubernetes/kubeconfig.ts
var import_yaml = (0, import_chunk_H3N3YKJC.__toESM)((0, import_chunk_AO5QEBTE.require_yaml)(), 1);
var text = (0, import_chunk_AO5QEBTE.string)().nullish();
var clusterSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.looseObject)({
    server: text,
    "tls-server-name": text,
    "insecure-skip-tls-verify": (0, import_chunk_AO5QEBTE.boolean)().nullish(),
    "certificate-authority": text,
    "certificate-authority-data": text
  })
);
var execSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    apiVersion: (0, import_chunk_AO5QEBTE.string)(),
    command: (0, import_chunk_AO5QEBTE.string)(),
    args: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).nullish(),
    env: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)(), value: (0, import_chunk_AO5QEBTE.string)() })).nullish(),
    provideClusterInfo: (0, import_chunk_AO5QEBTE.boolean)().nullish()
  })
);
var userSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.looseObject)({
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
var name = import_chunk_AO5QEBTE.coerce_exports.string();
var fileSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    "current-context": name.nullish(),
    contexts: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name, context: (0, import_chunk_AO5QEBTE.object)({ cluster: name, user: name.nullish() }) })).nullish(),
    clusters: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name, cluster: clusterSchema })).nullish(),
    users: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name, user: userSchema.nullish() })).nullish()
  })
);
var UNSUPPORTED = ["proxy-url", "auth-provider", "username", "as", "as-uid", "as-groups"];
function readKubeconfig(list, redactor) {
  if (!list?.trim()) throw new import_chunk_LN7GWQSG.SettingsError("KUBECONFIG is not set. Set it to the path of a kubeconfig file");
  const files = list.split(import_node_path2.delimiter).flatMap((path) => path ? readConfigFile(path, redactor) : []);
  if (files.length === 0) throw new import_chunk_LN7GWQSG.SettingsError("KUBECONFIG names no readable file. Set it to a path, not to YAML");
  const current = files.map((file) => file["current-context"]).find(Boolean);
  const context = files.flatMap((file) => file.contexts ?? []).find((entry) => entry.name === current)?.context;
  if (!context) throw new import_chunk_LN7GWQSG.SettingsError("the kubeconfig has no current context. Run kubectl config use-context");
  const place = files.flatMap(({ clusters, folder: folder2 }) => (clusters ?? []).map((entry) => ({ ...entry, folder: folder2 }))).find((entry) => entry.name === context.cluster);
  const login = files.flatMap(({ users, folder: folder2 }) => (users ?? []).map((entry) => ({ ...entry, folder: folder2 }))).find((entry) => entry.name === context.user);
  if (!place || context.user && !login) {
    throw new import_chunk_LN7GWQSG.SettingsError(`the kubeconfig lacks the ${place ? "user" : "cluster"} that its current context names`);
  }
  const { cluster } = place;
  const user = login?.user ?? {};
  const folder = login?.folder ?? "";
  const token = contentOf("tokenFile", user.tokenFile, null, folder)?.trim() || user.token?.trim() || void 0;
  if (token) redactor.remember(token);
  const key = contentOf("client-key", user["client-key"], user["client-key-data"], folder);
  if (key) redactor.remember(key);
  const unsupported = UNSUPPORTED.find((setting) => cluster[setting] || user[setting]);
  if (unsupported) throw new import_chunk_LN7GWQSG.SettingsError(`the kubeconfig uses ${unsupported}, which is not supported. Remove it`);
  const server = (0, import_chunk_AO5QEBTE.url)({ protocol: /^https?$/ }).safeParse(cluster.server).data;
  if (!server) throw new import_chunk_LN7GWQSG.SettingsError("the kubeconfig's server is not a URL that starts with https://");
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
  if (exec && /[\\/]/.test(exec.command)) exec.command = (0, import_node_path2.resolve)(folder, exec.command);
  return { server, tls, token, exec: token ? void 0 : exec };
}
function readConfigFile(path, redactor) {
  let content;
  try {
    content = (0, import_node_fs2.readFileSync)(path, "utf8");
  } catch {
    return [];
  }
  let file;
  try {
    file = fileSchema.parse((0, import_yaml.parse)(content, { logLevel: "error", merge: true }) ?? {});
  } catch {
    throw new import_chunk_LN7GWQSG.SettingsError("KUBECONFIG names a file that is not a kubeconfig. Check it with kubectl config view");
  }
  for (const { user } of file.users ?? []) {
    const variables = (user?.exec?.env ?? []).filter((variable) => /secret|token|password|key$/i.test(variable.name));
    const secrets = [user?.token, user?.password, user?.["client-key-data"], ...variables.map(({ value }) => value)];
    for (const secret of secrets) if (secret) redactor.remember(secret);
  }
  return [{ ...file, folder: (0, import_node_path2.dirname)((0, import_node_path2.resolve)(path)) }];
}
function contentOf(setting, path, data, folder) {
  if (data) return Buffer.from(data, "base64").toString();
  try {
    return path ? (0, import_node_fs2.readFileSync)((0, import_node_path2.resolve)(folder, path), "utf8") : void 0;
  } catch {
    throw new import_chunk_LN7GWQSG.SettingsError(`the file that the kubeconfig names as ${setting} cannot be read`);
  }
}
//! src/sources/kubernetes/login.ts
var RENEW_EARLY_MS = 1e4;
var OURS = /^(?:INPUT|STATE|ACTIONS|GITHUB|GH|ANTHROPIC)_/i;
var replySchema = (0, import_chunk_AO5QEBTE.object)({
  status: (0, import_chunk_AO5QEBTE.object)({
    token: (0, import_chunk_AO5QEBTE.string)().optional(),
    clientCertificateData: (0, import_chunk_AO5QEBTE.string)().optional(),
    clientKeyData: (0, import_chunk_AO5QEBTE.string)().optional(),
    expirationTimestamp: (0, import_chunk_AO5QEBTE.string)().nullish()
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
      const reply = replySchema.safeParse((0, import_chunk_LGD62YAW.jsonOf)(await run(plugin, access, env, signal))).data?.status;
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
    const child = (0, import_node_child_process.execFile)(plugin.command, plugin.args ?? [], { env }, (error, stdout) => {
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
  return new import_chunk_LN7GWQSG.SourceError("failed", `The kubeconfig's credential plugin ${(0, import_node_path3.basename)(command)} ${problem}. ${advice}`);
}
//! src/sources/probes.ts
function openProbes(urls, patienceMs) {
  return {
    async probe(name2, signal) {
      if (!Object.hasOwn(urls, name2)) throw new import_chunk_LN7GWQSG.Refusal(`${name2} is not listed under sources.probes`);
      const url2 = new URL(urls[name2] ?? "");
      const started = performance.now();
      const elapsed = () => Math.round(performance.now() - started);
      try {
        const response = await (0, import_chunk_LGD62YAW.httpGet)(url2, { who: "it", signal, patienceMs });
        const certificateExpires = response.socket instanceof import_node_tls.TLSSocket ? expiryOf(response.socket) : null;
        response.destroy();
        return { reply: { status: response.statusCode ?? 0 }, milliseconds: elapsed(), certificateExpires };
      } catch (error) {
        signal.throwIfAborted();
        const failure = (0, import_chunk_LN7GWQSG.messageOf)(error);
        const milliseconds = elapsed();
        const certificateExpires = /certificate/i.test(failure) ? await expiryOfUntrusted(url2, patienceMs) : null;
        return { reply: { failure }, milliseconds, certificateExpires };
      }
    }
  };
}
function expiryOfUntrusted(url2, timeout) {
  const host = (0, import_node_url.urlToHttpOptions)(url2).hostname ?? "";
  const options = { host, port: Number(url2.port) || 443, servername: (0, import_node_net.isIP)(host) ? void 0 : host, timeout };
  return new Promise((resolve3) => {
    const socket = (0, import_node_tls.connect)({ ...options, rejectUnauthorized: false });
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
//! src/sources/prometheus.ts
var WHO = "Prometheus";
var MAX_REPLY_BYTES = 16e6;
var labels = (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.string)());
var sample = (0, import_chunk_AO5QEBTE.tuple)([(0, import_chunk_AO5QEBTE.number)(), (0, import_chunk_AO5QEBTE.string)()]);
var seriesSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({ metric: labels, value: sample.optional(), values: (0, import_chunk_AO5QEBTE.array)(sample).default([]) }).transform(({ metric, value, values }) => ({ labels: metric, samples: value ? [value] : values }))
);
var resultSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.union)([
    (0, import_chunk_AO5QEBTE.object)({ resultType: (0, import_chunk_AO5QEBTE._enum)(["vector", "matrix"]), result: (0, import_chunk_AO5QEBTE.array)(seriesSchema).nullable() }),
    (0, import_chunk_AO5QEBTE.object)({ resultType: (0, import_chunk_AO5QEBTE._enum)(["scalar", "string"]), result: sample })
  ])
);
var alertSchema = (0, import_chunk_AO5QEBTE.object)({
  labels,
  annotations: labels.nullish(),
  state: (0, import_chunk_AO5QEBTE.string)(),
  activeAt: (0, import_chunk_AO5QEBTE.string)().nullish()
});
function openPrometheus({ url: url2, token, patienceMs, redactor }) {
  async function get(path, params, data, signal) {
    const response = await (0, import_chunk_LGD62YAW.httpGet)((0, import_chunk_LGD62YAW.urlFor)(url2, ["api", "v1", ...path], params), {
      who: WHO,
      signal,
      patienceMs,
      token
    });
    const { statusCode = 0 } = response;
    if (statusCode === 200) {
      return (0, import_chunk_LGD62YAW.readJson)(response, (0, import_chunk_AO5QEBTE.object)({ data, warnings: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).default([]) }), WHO, MAX_REPLY_BYTES);
    }
    const complaint = await (0, import_chunk_LGD62YAW.complaintOf)(response, redactor);
    if (params.query && complaint && [400, 422].includes(statusCode)) throw new import_chunk_LN7GWQSG.BadArguments(complaint);
    throw (0, import_chunk_LGD62YAW.statusError)(WHO, statusCode, complaint);
  }
  async function evaluate(path, params, signal) {
    const timeout = String(patienceMs / 1e3);
    const { data, warnings } = await get([path], { ...params, timeout }, resultSchema, signal).catch((error) => {
      throw error instanceof import_chunk_LGD62YAW.TooLarge ? new import_chunk_LN7GWQSG.BadArguments("it matches too many series: add labels or aggregate") : error;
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
    alerts: async (signal) => (await get(["alerts"], {}, (0, import_chunk_AO5QEBTE.object)({ alerts: (0, import_chunk_AO5QEBTE.array)(alertSchema).nullable() }), signal)).data.alerts ?? [],
    query: (query, time, signal) => evaluate("query", { query, time: time?.toString() }, signal),
    queryRange: (query, { start, end, step }, signal) => evaluate("query_range", { query, start: String(start), end: String(end), step: String(step) }, signal),
    metricNames: async (signal) => (await get(["label", "__name__", "values"], {}, (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()), signal)).data
  };
}
//! src/sources/live.ts
var WITHHELD = "the repository is public or its visibility is unknown, and sources.allow-public is not true";
function openLiveSources({ policy, redactor, env, github, isPublic, attachments }) {
  const { kubernetes, prometheus, probes = {} } = policy.sources;
  const patience = (0, import_chunk_QX72X4II.patienceFor)(policy.limits.minutes);
  const isWithheld = isPublic && !policy.sources["allow-public"];
  const unavailable = [];
  function offer(name2, open2) {
    let problem = WITHHELD;
    try {
      const source = open2();
      if (!isWithheld) return source;
    } catch (error) {
      if (!isWithheld) problem = (0, import_chunk_LN7GWQSG.messageOf)(error);
    }
    unavailable.push(redactor.redact(`${name2} could not be used: ${problem}.`));
    return void 0;
  }
  const tokenName = prometheus?.["token-env"];
  const token = tokenName && env[tokenName]?.trim();
  const urls = [...prometheus ? [prometheus.url] : [], ...Object.values(probes)];
  for (const secret of [github?.token, token, ...urls.flatMap(secretsIn)]) if (secret) redactor.remember(secret);
  const live = { unavailable };
  if (github) live.ci = (0, import_chunk_LGD62YAW.openCi)(github, env);
  if (kubernetes) {
    live.kubernetes = offer("Kubernetes", () => {
      const access = readKubeconfig(env.KUBECONFIG, redactor);
      const login = loginFor(access, pluginEnvironment(env, [github?.token, token]), redactor);
      return (0, import_chunk_LGD62YAW.openKubernetes)({ ...kubernetes, server: access.server, login, patienceMs: patience.request, redactor });
    });
  }
  if (prometheus) {
    live.prometheus = offer("Prometheus", () => {
      if (tokenName && !token) throw new import_chunk_LN7GWQSG.SettingsError(`${tokenName} is empty. Set it in the step's env`);
      return openPrometheus({ url: prometheus.url, token, patienceMs: patience.long / 2, redactor });
    });
  }
  if (Object.keys(probes).length > 0) live.probes = offer("Probes", () => openProbes(probes, patience.request));
  if (attachments) {
    const opened = offer("Attachments", () => openAttachments(attachments, (0, import_chunk_LGD62YAW.pathRules)(policy)));
    live.attachments = opened?.attachments;
    unavailable.push(...opened?.gaps ?? []);
  }
  return live;
}
function secretsIn(address) {
  const { password, searchParams } = new URL(address);
  const keys = [...searchParams].filter(([name2]) => /token|key|secret|pass|sig|auth/i.test(name2));
  return [(0, import_node_querystring.unescape)(password), ...keys.map(([, value]) => value)];
}

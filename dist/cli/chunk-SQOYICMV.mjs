import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  RESULT_BUDGET,
  answered,
  gitHubReader
} from "./chunk-D4FABVTC.mjs";
import {
  TOOL_NAMES,
  hashOf
} from "./chunk-LG3C6IJE.mjs";
import {
  REDACTED,
  asWritten,
  multilineSpans
} from "./chunk-5IDYYVBX.mjs";
import {
  array,
  boolean,
  lazy,
  looseObject,
  number,
  object,
  record,
  string,
  union
} from "./chunk-QIKYZ2XQ.mjs";
import {
  VERSION
} from "./chunk-AJFN3G7K.mjs";
import {
  clip,
  clipBytes
} from "./chunk-OSJ46GD2.mjs";
import {
  stripInvisible
} from "./chunk-ZDAZ2A5Q.mjs";
import {
  BadArguments,
  Refusal,
  SourceError,
  messageOf
} from "./chunk-YMP4UWHN.mjs";

// src/sources/http.ts
import { get as getPlain } from "node:http";
import { get as getSecure } from "node:https";
var TooLarge = class extends SourceError {
};
var MAX_ERROR_BYTES = 64e3;
var complaintSchema = union([object({ message: string() }), object({ error: string() })]);
function urlFor(base, segments, query = {}) {
  if (segments.some((segment) => /^\.{0,2}$/.test(segment))) throw new Error("a path segment is empty or only dots");
  const url = new URL(base);
  url.pathname = [url.pathname.replace(/\/+$/, ""), ...segments.map(encodeURIComponent)].join("/");
  for (const [name, value] of Object.entries(query)) if (value !== void 0) url.searchParams.set(name, value);
  return url;
}
function httpGet(url, { who, signal, patienceMs, token, tls }) {
  const headers = { "user-agent": `runbook-gate/${VERSION}`, ...token ? { authorization: `Bearer ${token}` } : {} };
  const get = url.protocol === "https:" ? getSecure : getPlain;
  return new Promise((resolve, reject) => {
    let response;
    const request = get(url, { ...tls, headers, signal, agent: false, timeout: patienceMs }, (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    request.on("timeout", () => (response ?? request).destroy(new Error(`silent for ${patienceMs / 1e3} s`)));
    request.on("error", (error) => {
      reject(new SourceError("failed", `${who} did not answer: ${messageOf(error) || error.code}`));
    });
  });
}
async function readJson(response, schema, who, maxBytes) {
  const text2 = await readText(response, who, maxBytes);
  const parsed = schema.safeParse(jsonOf(text2));
  if (!parsed.success) throw new SourceError("failed", `${who} sent a reply that is not its API's. Check the URL.`);
  return parsed.data;
}
async function complaintOf(response, redactor) {
  const text2 = await readText(response, "", MAX_ERROR_BYTES).catch(() => "");
  const said = complaintSchema.safeParse(jsonOf(text2)).data;
  return said ? clip(redactor.redact("message" in said ? said.message : said.error), 400) : "";
}
function statusError(who, status, complaint) {
  const reason = status >= 300 && status < 400 ? "a redirect, which is not followed" : complaint;
  const message = `${who} answered ${status}${reason ? `: ${reason}` : ""}`;
  return new SourceError(status === 401 || status === 403 ? "denied" : "failed", message);
}
function jsonOf(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
async function readText(response, who, maxBytes) {
  const chunks = [];
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new SourceError("failed", `${who} broke off its reply: ${messageOf(error)}`);
  }
  if (bytes > maxBytes) throw new TooLarge("failed", `${who} sent more than the limit of ${maxBytes / 1e6} MB`);
  return Buffer.concat(chunks).toString();
}

// src/sources/ci.ts
var RUNS = "GET /repos/{owner}/{repo}/actions/runs";
var JOBS = "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs";
var JOB = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}";
var LOG = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs";
var DEPLOYMENTS = "GET /repos/{owner}/{repo}/deployments";
var STATUSES = "GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses";
var PAGE = { runs: 50, jobs: 100, deployments: 100 };
var maybe = string().nullish();
var progress = { status: maybe, conclusion: maybe, started_at: maybe, completed_at: maybe };
var runSchema = object({
  id: number(),
  name: maybe,
  path: maybe,
  display_title: maybe,
  event: maybe,
  status: maybe,
  conclusion: maybe,
  head_branch: maybe,
  head_sha: maybe,
  created_at: string()
});
var jobSchema = object({
  id: number(),
  run_id: number(),
  name: string(),
  workflow_name: maybe,
  head_sha: maybe,
  ...progress,
  steps: array(object({ name: string(), ...progress })).default([])
});
var deploymentSchema = object({
  id: number(),
  sha: string(),
  ref: maybe,
  environment: string(),
  description: maybe,
  created_at: string(),
  creator: object({ login: string() }).nullish()
});
var statusSchema = object({ state: string(), description: maybe, created_at: string() });
function openCi(connection, env) {
  const github = gitHubReader(connection, [RUNS, JOBS, JOB, LOG, DEPLOYMENTS, STATUSES]);
  return {
    own: {
      run: Number(env.GITHUB_RUN_ID) || null,
      workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0] ?? null
    },
    async runs({ status, branch, created }, signal) {
      const params = { status, branch, created, per_page: PAGE.runs };
      const reply = object({ workflow_runs: array(runSchema) });
      return (await github.get(RUNS, params, reply, signal).catch(explain("actions"))).workflow_runs;
    },
    async jobs(run_id, signal) {
      const request = github.get(JOBS, { run_id, per_page: PAGE.jobs }, object({ jobs: array(jobSchema) }), signal);
      return (await request.catch(explain("actions", `run ${run_id}`))).jobs;
    },
    job: (job_id, signal) => github.get(JOB, { job_id }, jobSchema, signal).catch(explain("actions", `job ${job_id}`)),
    async log(job_id, signal) {
      const url = new URL(await github.locate(LOG, { job_id }, signal).catch(explain("actions")));
      const who = "The host of the job's log";
      if (url.protocol !== "https:" && url.protocol !== new URL(connection.apiUrl).protocol) {
        throw new SourceError("failed", `${who} does not use HTTPS`);
      }
      const response = await httpGet(url, { who, signal, patienceMs: connection.patience.request });
      if (response.statusCode === 200) return response;
      response.destroy();
      throw new SourceError("failed", `${who} answered ${response.statusCode}`);
    },
    deployments: (environment, signal) => github.get(DEPLOYMENTS, { environment, per_page: PAGE.deployments }, array(deploymentSchema), signal).catch(explain("deployments")),
    statuses: (deployment_id, signal) => github.get(STATUSES, { deployment_id, per_page: 5 }, array(statusSchema), signal).catch(explain("deployments"))
  };
}
function explain(permission, named) {
  return (error) => {
    if (named && answered(error, 404)) throw new BadArguments(`this repository has no ${named}`);
    if (answered(error, 410)) throw new SourceError("failed", "GitHub no longer keeps this log.");
    if (answered(error, 401) || answered(error, 403)) {
      throw new SourceError("denied", `${messageOf(error)}. The token needs the permission "${permission}: read".`);
    }
    throw new SourceError("failed", messageOf(error));
  };
}

// src/sources/kubernetes/template.ts
var quantities = record(string(), string()).default({});
var numbers = number().optional();
var reference = object({ name: string().default(""), key: string() }).optional();
var containerSchema = object({
  name: string(),
  image: string().default(""),
  resources: object({ limits: quantities, requests: quantities }).prefault({})
});
var variableSchema = lazy(
  () => object({
    name: string(),
    value: string().optional(),
    valueFrom: looseObject({ secretKeyRef: reference, configMapKeyRef: reference }).optional()
  })
);
var PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
var probeTimingSchema = object({
  initialDelaySeconds: numbers,
  periodSeconds: numbers,
  timeoutSeconds: numbers,
  failureThreshold: numbers
});
var wholeContainer = lazy(() => containerSchema.extend({ env: array(variableSchema).default([]) }).loose());
var strings = record(string(), string()).default({});
var templateSchema = lazy(
  () => object({
    metadata: object({ annotations: strings, labels: strings }).prefault({}),
    spec: looseObject({
      containers: array(wholeContainer).default([]),
      initContainers: array(wholeContainer).default([])
    })
  }).transform(({ metadata: metadata2, spec: { containers, initContainers, ...rest } }) => {
    const all = [...containers, ...initContainers];
    const { "pod-template-hash": _, ...labels } = metadata2.labels;
    const settings = [
      ...all.flatMap(settingsOf),
      ...withheld("", rest),
      ...withheld("annotation ", metadata2.annotations),
      ...withheld("label ", labels)
    ];
    return { containers: all.map((container) => containerSchema.parse(container)), settings: new Map(settings) };
  })
);
function settingsOf({ name, image, resources, env, ...rest }) {
  const prefix = `container ${name} `;
  const variables = env.map((variable) => {
    const { secretKeyRef, configMapKeyRef } = variable.valueFrom ?? {};
    const from = secretKeyRef ?? configMapKeyRef;
    const origin = from ? `a reference to ${secretKeyRef ? "Secret" : "ConfigMap"} ${from.name}/${from.key}` : null;
    return [`${prefix}env ${variable.name}`, { shown: origin, digest: hashOf(variable) }];
  });
  return [
    ...shown(prefix, { image }),
    ...shown(`${prefix}limits.`, resources.limits),
    ...shown(`${prefix}requests.`, resources.requests),
    ...PROBES.flatMap((probe) => shown(`${prefix}${probe}.`, probeTimingSchema.parse(rest[probe] ?? {}))),
    ...variables,
    ...withheld(prefix, rest)
  ];
}
function shown(prefix, values) {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: String(value), digest: hashOf(value) }]);
}
function withheld(prefix, values) {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: null, digest: hashOf(value) }]);
}

// src/sources/kubernetes/objects.ts
var text = string().nullish();
var count = number().optional();
var metadata = lazy(
  () => object({
    name: string(),
    creationTimestamp: text,
    deletionTimestamp: text,
    ownerReferences: array(object({ kind: string(), name: string() })).default([]),
    annotations: object({
      "deployment.kubernetes.io/revision": text,
      "deployment.kubernetes.io/revision-history": text,
      "kubectl.kubernetes.io/default-container": text
    }).default({})
  })
);
var conditions = lazy(
  () => array(object({ type: string(), status: string(), reason: text, message: text, lastTransitionTime: text })).default([])
);
var state = lazy(
  () => object({
    waiting: object({ reason: text, message: text }).optional(),
    running: object({ startedAt: text }).optional(),
    terminated: object({ reason: text, message: text, exitCode: number(), finishedAt: text }).optional()
  }).default({})
);
var containerStatuses = lazy(
  () => array(object({ name: string(), ready: boolean(), restartCount: number(), state, lastState: state })).default([])
);
var podSchema = lazy(
  () => object({
    metadata,
    spec: object({
      nodeName: text,
      containers: array(containerSchema),
      initContainers: array(containerSchema).default([])
    }),
    status: object({
      phase: text,
      reason: text,
      message: text,
      conditions,
      containerStatuses,
      initContainerStatuses: containerStatuses
    }).prefault({})
  })
);
var workloadSchema = lazy(
  () => object({
    metadata,
    spec: object({
      replicas: count,
      paused: boolean().optional(),
      selector: object({ matchLabels: record(string(), string()).default({}) }).prefault({}),
      template: templateSchema
    }),
    status: object({
      replicas: count,
      readyReplicas: count,
      updatedReplicas: count,
      desiredNumberScheduled: count,
      numberReady: count,
      updatedNumberScheduled: count,
      active: count,
      succeeded: count,
      failed: count,
      conditions
    }).prefault({})
  })
);
var replicaSetSchema = workloadSchema.transform(({ metadata: metadata2, spec, status }) => ({
  number: Number(metadata2.annotations["deployment.kubernetes.io/revision"] ?? 0),
  owners: metadata2.ownerReferences,
  created: metadata2.creationTimestamp ?? null,
  formerly: metadata2.annotations["deployment.kubernetes.io/revision-history"] ?? null,
  pods: { wanted: spec.replicas ?? 0, ready: status.readyReplicas ?? 0 },
  template: spec.template
}));
var controllerRevisionSchema = lazy(
  () => object({ metadata, revision: number(), data: object({ spec: object({ template: templateSchema }) }) }).transform(({ metadata: metadata2, revision, data }) => ({
    number: revision,
    owners: metadata2.ownerReferences,
    created: metadata2.creationTimestamp ?? null,
    formerly: null,
    pods: null,
    template: data.spec.template
  }))
);
var eventSchema = lazy(
  () => object({
    metadata,
    involvedObject: object({ kind: text, name: text }),
    type: text,
    reason: text,
    message: text,
    count,
    firstTimestamp: text,
    lastTimestamp: text,
    eventTime: text,
    series: object({ count, lastObservedTime: text }).nullish()
  })
);

// src/sources/kubernetes/client.ts
var RESOURCES = {
  pods: "",
  events: "",
  deployments: "apps",
  statefulsets: "apps",
  daemonsets: "apps",
  replicasets: "apps",
  controllerrevisions: "apps",
  jobs: "batch"
};
var MAX_OBJECTS = 2e3;
var PAGE_SIZE = 250;
var MAX_PAGE_BYTES = 32e6;
var WHO = "Kubernetes";
var PLURALS = {
  Deployment: "deployments",
  StatefulSet: "statefulsets",
  DaemonSet: "daemonsets",
  Job: "jobs"
};
function openKubernetes({ server, login, namespaces, patienceMs, redactor }) {
  async function get(namespace, path, query, signal) {
    if (!namespaces.includes(namespace)) throw new Refusal(`the namespace ${namespace} is not listed in the policy`);
    const group = RESOURCES[path[0]];
    const url = urlFor(server, [...group ? ["apis", group] : ["api"], "v1", "namespaces", namespace, ...path], query);
    const response = await httpGet(url, { who: WHO, signal, patienceMs, ...await login(signal) });
    const { statusCode = 0 } = response;
    if (statusCode === 200) return response;
    const complaint = await complaintOf(response, redactor);
    if (path.length > 1 && statusCode === 400 && complaint) throw new BadArguments(complaint);
    throw statusError(WHO, statusCode, complaint);
  }
  async function list(namespace, resource, item, query, signal) {
    const schema = object({
      items: array(item).nullable(),
      metadata: object({ continue: string().optional() })
    });
    const items = [];
    let next;
    for (let pages = 0; pages < MAX_OBJECTS / PAGE_SIZE; pages++) {
      const response = await get(namespace, [resource], { ...query, limit: String(PAGE_SIZE), continue: next }, signal);
      const page = await readJson(response, schema, WHO, MAX_PAGE_BYTES);
      items.push(...page.items ?? []);
      next = page.metadata.continue;
      if (!next) break;
    }
    return { items, isWhole: !next };
  }
  return {
    async workloads(namespace, kind, signal) {
      const schema = workloadSchema.transform((workload) => ({ ...workload, kind }));
      return list(namespace, PLURALS[kind], schema, {}, signal);
    },
    pods: (namespace, owner, signal) => list(namespace, "pods", podSchema, owner ? selectedBy(owner) : {}, signal),
    async pod(namespace, name, signal) {
      const fieldSelector = `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
      return (await list(namespace, "pods", podSchema, { fieldSelector }, signal)).items[0];
    },
    events: (namespace, signal) => list(namespace, "events", eventSchema, {}, signal),
    async revisions(namespace, owner, signal) {
      const [resource, schema] = owner.kind === "Deployment" ? ["replicasets", replicaSetSchema] : ["controllerrevisions", controllerRevisionSchema];
      const { items, isWhole } = await list(namespace, resource, schema, selectedBy(owner), signal);
      const isOwner = ({ kind, name }) => kind === owner.kind && name === owner.metadata.name;
      return { items: items.filter(({ owners }) => owners.some(isOwner)), isWhole };
    },
    log(namespace, { pod, container, previous, sinceSeconds }, signal) {
      const query = {
        container,
        previous: String(previous),
        timestamps: "true",
        sinceSeconds: sinceSeconds?.toString()
      };
      return get(namespace, ["pods", pod, "log"], query, signal);
    }
  };
}
function selectedBy({ spec }) {
  const pairs = Object.entries(spec.selector.matchLabels).map(([key, value]) => `${key}=${value}`);
  return { labelSelector: pairs.join(",") };
}

// src/text/compact-severity.ts
var SEVERITIES = ["fatal", "error", "warning", "other"];
var FATAL = /fatal|panic|\bcrit(?:ical)?\b(?!"?[=:] ?(?:0|false)\b)|\bemerg|segfault|segmentation fault|sig(?:segv|abrt|kill)|out ?of ?memory|oom.?kill|\bkilled\b|no space left|##\[error\]|^F\d{4} /i;
var ERROR = /error(?!s?"?[=:] ?(?:0|null|false|nil|""))|exception|traceback|fail(?!(?:ed|ures)"?[=:] ?0)|\berr\b|severe|refused|denied|timed out|^E\d{4} |(?:status\w{0,5}"?[=: ] ?|" )5\d\d\b/i;
var WARNING = /warn|^W\d{4} /i;
var ANY = new RegExp([FATAL, ERROR, WARNING].map((pattern) => pattern.source).join("|"), "i");
var LEVEL_FIELDS = ["level(?:name)?|lvl", "severity"].map(
  (name) => new RegExp(
    String.raw`\b(?:${name})(?:\\?": ?\\?"|="?)(trace|debug|info|notice|warn|err|crit|fatal|panic|emerg)`,
    "i"
  )
);
function severityOf(line) {
  if (!ANY.test(line)) return "other";
  for (const field of LEVEL_FIELDS) {
    const level = field.exec(line);
    if (level && !/\b(?:FATAL|PANIC|ERROR) /.test(line.slice(0, level.index))) return severityIn(level[1] ?? "");
  }
  return severityIn(line);
}
function severityIn(line) {
  if (FATAL.test(line)) return "fatal";
  if (ERROR.test(line)) return "error";
  return WARNING.test(line) ? "warning" : "other";
}
function troubleAt(line) {
  const fatal = line.search(FATAL);
  return fatal >= 0 ? fatal : line.search(ERROR);
}

// src/text/compact-excerpt.ts
var MAX_TRACE = { lines: 60, chars: 4e3 };
var CONTINUATION = /^(?:\s|$|Caused by|Traceback|During handling|goroutine \d|created by |\[signal |stack backtrace|[\w.$]*(?:Error|Exception)\b|[\w./*()-]{1,200}\([^()]*\)$|\S+:\d+:in )/;
function excerptAt(window, index, shape) {
  const line = window.lines[index] ?? "";
  const isTrouble = /fatal|error/.test(severityOf(line));
  const before = reach(
    window,
    index,
    -1,
    (at, step) => step <= shape.context || isTrouble && continues(window, at + 1)
  );
  const after = reach(window, index, 1, (at, step) => step <= shape.context || isTrouble && continues(window, at));
  const main = lineAt(window, index, shape);
  const others = (indexes) => indexes.map((at) => lineAt(window, at, shape));
  return { main, lines: [...others(before.reverse()), main, ...others(after)] };
}
function lineAt(window, index, { maxLineBytes, focus }) {
  const number2 = window.firstNumber + index;
  const whole = window.redacted(index);
  if (Buffer.byteLength(whole) <= maxLineBytes) return { number: number2, text: detached(whole), isCut: false };
  const point = focus ? whole.search(focus) : troubleAt(whole);
  const lead = Math.floor(maxLineBytes / 8);
  const start = point > 2 * lead ? point - lead : 0;
  const part = clipBytes(whole.slice(start, start + maxLineBytes).replace(/^[\udc00-\udfff]/, ""), maxLineBytes - 6);
  const text2 = `${start > 0 ? "\u2026" : ""}${part}${whole.endsWith(part) ? "" : "\u2026"}`;
  return { number: number2, text: detached(text2), isCut: true };
}
function detached(text2) {
  return Buffer.from(text2).toString();
}
function continues(window, index) {
  return CONTINUATION.test(asWritten((window.lines[index] ?? "").slice(0, 400)));
}
function reach(window, index, way, belongs) {
  const indexes = [];
  let chars = 0;
  for (let step = 1; step <= MAX_TRACE.lines; step++) {
    const at = index + way * step;
    chars += window.lines[at]?.length ?? Number.POSITIVE_INFINITY;
    if (chars > MAX_TRACE.chars || !belongs(at, step)) break;
    indexes.push(at);
  }
  return indexes;
}

// src/text/compact-templates.ts
var MAX_WORDS = 40;
var MAX_CODES = 3;
var CODE = /(?:[cC]ode|[sS]tatus|errno|SQLSTATE|signal|exit)\\?"?[=: ] ?\\?"?-?(\d{1,5})\b| ([1-5]\d\d)(?!\S)(?<=(?:\/\S{0,200}|") ...)/g;
var MAX_BRANCHES = 48;
var MAX_TEMPLATES = 1e3;
var SURPRISING = 100;
var END = 1;
var WILDCARD = 2;
function createTemplates() {
  const root = { key: 0, parent: void 0, count: 0, branches: 0, misses: 0, recent: void 0 };
  const nodes = /* @__PURE__ */ new Map();
  const words = new Int32Array(MAX_WORDS + MAX_CODES + 1);
  let templates = 0;
  function grow(parent, word) {
    const node = { key: keyOf(parent, word), parent, count: 0, branches: 0, misses: 0, recent: void 0 };
    nodes.set(node.key, node);
    parent.branches++;
    return node;
  }
  return (line) => {
    const length = hashWords(line, words);
    let node = root;
    let isNew = false;
    for (let index = 0; index < length; index++) {
      node.count++;
      let word = words[index] ?? END;
      const key = keyOf(node, word);
      let next = node.recent?.key === key ? node.recent : nodes.get(key);
      if (!next) {
        node.misses++;
        if (node.branches >= MAX_BRANCHES && word !== END) word = WILDCARD;
        next = nodes.get(keyOf(node, word));
      }
      if (!next && !isNew) {
        const isWorthRoom = word === WILDCARD || node.count > SURPRISING * node.misses;
        if (templates >= (isWorthRoom ? 2 : 1) * MAX_TEMPLATES) return void 0;
        templates++;
        isNew = true;
      }
      node.recent = next ?? grow(node, word);
      node = node.recent;
    }
    node.count++;
    return node;
  };
}
function surpriseOf(template) {
  let surprise = 0;
  for (let node = template; node.parent; node = node.parent) {
    surprise = Math.max(surprise, node.parent.count / (node.count * node.parent.misses));
  }
  return surprise;
}
function keyOf(parent, word) {
  return Math.imul(Math.imul(parent.key, 2654435761) ^ word, 2246822507) >>> 2;
}
function hashWords(line, words) {
  let count2 = 0;
  let hash = 0;
  let digits = 0;
  let isId = false;
  for (let at = 0; at <= line.length; at++) {
    const char = at < line.length ? line.charCodeAt(at) : 32;
    const lower = char | 32;
    if (lower >= 97 && lower <= 122 || char === 45 || char === 95 || char > 127) {
      hash = Math.imul(hash, 31) + char | 0;
      if (digits > 0) isId = true;
    } else if (char >= 48 && char <= 57) {
      if (digits++ === 0 && (hash === 0 || hash === 45 || line.charCodeAt(at - 1) !== 45)) isId = true;
    } else {
      if (hash !== 0 && !isId) {
        if (count2 < MAX_WORDS) words[count2++] = hash;
        else words[count2 - 1] = Math.imul(words[count2 - 1] ?? 0, 31) + hash;
      }
      hash = 0;
      digits = 0;
      isId = false;
    }
  }
  CODE.lastIndex = 0;
  for (let codes = 0, code = CODE.exec(line); code && codes < MAX_CODES; codes++, code = CODE.exec(line)) {
    words[count2++] = ~Number(code[1] ?? code[2]);
  }
  words[count2] = END;
  return count2 + 1;
}

// src/text/compact-groups.ts
var TIME = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?|(?:[A-Z][a-z]{2} [ \d]\d |\d\d\/[A-Z][a-z]{2}\/\d{4}:)?\d\d:\d\d:\d\d/;
function createGrouper(shape) {
  const templatesOf = new Map(SEVERITIES.map((severity) => [severity, createTemplates()]));
  const tallies = /* @__PURE__ */ new Map();
  function add(window, indexes) {
    const seen = [];
    for (const index of indexes) {
      const line = window.lines[index] ?? "";
      const severity = severityOf(line);
      const template = templatesOf.get(severity)?.(line);
      if (!template) continue;
      let tally = tallies.get(template);
      if (!tally) {
        tally = { severity, first: excerptAt(window, index, shape), lastNumber: 0 };
        tallies.set(template, tally);
      }
      if (tally.lastNumber < window.firstNumber + window.from) seen.push(tally);
      tally.lastNumber = window.firstNumber + index;
    }
    for (const tally of seen) tally.lastTime = timeOf(window.lines[tally.lastNumber - window.firstNumber] ?? "");
  }
  function groups() {
    return Array.from(tallies, ([template, tally]) => ({
      severity: tally.severity,
      count: template.count,
      surprise: surpriseOf(template),
      excerpt: { ...tally.first, note: template.count > 1 ? noteOf(tally, template.count) : void 0 }
    }));
  }
  return { add, groups };
}
function timeOf(line) {
  const time = TIME.exec(line.slice(0, 200))?.[0];
  return time && detached(time);
}
function noteOf({ first: { main }, lastNumber, lastTime }, count2) {
  const firstTime = timeOf(main.text);
  const times = firstTime && lastTime ? `, ${firstTime} to ${lastTime}` : "";
  return `[${count2} lines like line ${main.number}, the last at line ${lastNumber}${times}]`;
}

// src/text/compact-select.ts
function lanesOf(groups, head, tail) {
  const best = (severities, worth, least = 0) => groups.filter((group) => severities.includes(group.severity) && group[worth] >= least).sort((a, b) => b[worth] - a[worth] || b.excerpt.main.number - a.excerpt.main.number).map((group) => group.excerpt);
  return [
    { share: 8, excerpts: best(["fatal"], "surprise") },
    { share: 6, excerpts: best(["error"], "surprise") },
    { share: 4, excerpts: best(["other"], "surprise") },
    { share: 2, excerpts: best(["warning"], "surprise") },
    { share: 3, excerpts: best(["fatal", "error"], "count", 2) },
    { share: 3, excerpts: tail.toReversed() },
    { share: 2, excerpts: best(["warning", "other"], "count", 2) },
    { share: 1, excerpts: head }
  ];
}
function emptySelection() {
  return { lines: /* @__PURE__ */ new Map(), notes: /* @__PURE__ */ new Map() };
}
function include(selection, { main, lines, note }, room) {
  const fresh = lines.filter(({ number: number2 }) => !selection.lines.has(number2));
  const first = lines[0]?.number ?? 1;
  const opensGap = first > 1 && fresh.length === lines.length && !selection.lines.has(first - 1);
  const shown2 = fresh.map(({ number: number2, text: text2 }) => `${number2}| ${text2}`);
  if (opensGap) shown2.push(gapNote(first));
  if (note && !selection.notes.has(main.number)) shown2.push(note);
  const bytes = shown2.reduce((sum, text2) => sum + Buffer.byteLength(text2) + 1, 0);
  if (bytes > room) return void 0;
  for (const line of fresh) selection.lines.set(line.number, line);
  if (note) selection.notes.set(main.number, note);
  return bytes;
}
function select(lanes, budget) {
  const selection = emptySelection();
  const turns = lanes.map((lane) => ({ ...lane, next: 0, spent: 0 }));
  let room = budget;
  for (; ; ) {
    const [lane] = turns.filter(({ next, excerpts }) => next < excerpts.length).sort((a, b) => a.spent / a.share - b.spent / b.share);
    const excerpt = lane?.excerpts[lane.next++];
    if (!lane || !excerpt) return selection;
    const isFrame = selection.lines.has(excerpt.main.number) && /^\s/.test(asWritten(excerpt.main.text));
    if (isFrame) continue;
    const bytes = include(selection, excerpt, room) ?? include(selection, { ...excerpt, lines: [excerpt.main] }, room);
    room -= bytes ?? 0;
    lane.spent += bytes ?? 0;
  }
}
function partsOf({ lines, notes }, source) {
  const runs = [];
  for (const line of [...lines.values()].sort((a, b) => a.number - b.number)) {
    if (lines.has(line.number - 1)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run, index) => {
    const line = run[0]?.number ?? 1;
    const skipped = line - 1 - (runs[index - 1]?.at(-1)?.number ?? 0);
    return [
      ...skipped > 0 ? [gapNote(skipped)] : [],
      { text: run.map(({ text: text2 }) => text2).join("\n"), source, line },
      ...run.flatMap(({ number: number2 }) => notes.get(number2) ?? [])
    ];
  });
}
function gapNote(lines) {
  return `[${lines} not shown]`;
}

// src/text/compact-stream.ts
var MAX_LINE_CHARS = 1e6;
var PIECE_BYTES = 65536;
var SNIFFED_BYTES = 8e3;
async function* readLines(chunks, reading, maxBytes, signal) {
  const decoder = new TextDecoder();
  let open = "";
  let endedInReturn = false;
  const close = (line) => {
    if (line.length <= MAX_LINE_CHARS) return stripInvisible(line);
    reading.overlongLines++;
    return withoutLastWord(stripInvisible(line.slice(0, MAX_LINE_CHARS)));
  };
  for await (const chunk of untilStopped(chunks, reading, signal)) {
    if (chunk.subarray(0, Math.max(0, SNIFFED_BYTES - reading.bytes)).includes(0)) {
      throw new SourceError("failed", "This is not UTF-8 text: it is binary, compressed or saved as UTF-16.");
    }
    reading.bytes += chunk.length;
    if (reading.bytes > maxBytes) {
      throw new SourceError("failed", `The log is larger than the limit of ${maxBytes.toLocaleString("en")} bytes.`);
    }
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const decoded = decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true });
      const text2 = endedInReturn ? decoded.replace(/^\n/, "") : decoded;
      endedInReturn = text2.endsWith("\r");
      const lines = text2.split(text2.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = open.length > MAX_LINE_CHARS ? open : open + lines[0];
      open = lines.pop() ?? "";
      yield lines.map(close);
    }
  }
  const last = close(open + decoder.decode());
  if (last) yield [reading.stopped ? withoutLastWord(last) : last];
}
function withoutLastWord(line) {
  const lastGap = Math.max(line.lastIndexOf(" "), line.length - 1e4);
  return `${line.slice(0, lastGap + 1)}\u2026`;
}
async function* untilStopped(chunks, reading, signal) {
  const iterator = chunks[Symbol.asyncIterator]();
  let interrupt = () => {
  };
  const onAbort = () => interrupt(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  try {
    for (; ; ) {
      signal?.throwIfAborted();
      const next = await new Promise((resolve, reject) => {
        interrupt = reject;
        iterator.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    if (reading.bytes === 0) throw error instanceof SourceError ? error : new SourceError("failed", messageOf(error));
    reading.stopped = messageOf(error);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    iterator.return?.().catch(() => {
    });
  }
}

// src/text/compact-window.ts
var MARGIN = { lines: 500, chars: 5e5 };
var FULL = { lines: 10 * MARGIN.lines, chars: 6 * MARGIN.chars };
async function* windowsOf(batches, redactor) {
  let lines = [];
  let chars = 0;
  let from = 0;
  let firstNumber = 1;
  for await (const batch of batches) {
    for (const line of batch) {
      lines.push(line);
      chars += line.length;
    }
    if (lines.length < FULL.lines && chars < FULL.chars) continue;
    const to = marginBefore(lines, lines.length);
    if (to <= from) continue;
    yield { lines, from, to, firstNumber, redacted: redactOnDemand(lines, redactor) };
    const dropped = marginBefore(lines, to);
    lines = lines.slice(dropped);
    chars = lines.reduce((sum, line) => sum + line.length, 0);
    from = to - dropped;
    firstNumber += dropped;
  }
  yield { lines, from, to: lines.length, firstNumber, redacted: redactOnDemand(lines, redactor) };
}
function marginBefore(lines, end) {
  let start = end;
  for (let chars = 0; start > 0 && end - start < MARGIN.lines && chars < MARGIN.chars; ) {
    chars += lines[--start]?.length ?? 0;
  }
  return start;
}
function redactOnDemand(lines, redactor) {
  let all;
  let asked = 0;
  return (index) => {
    asked++;
    if (!all && (asked > lines.length / 100 || asked === 1 && multilineSpans(lines.join("\n")).length > 0)) {
      const text2 = lines.join("\n");
      const redacted = redactor.redact(text2);
      all = redacted === text2 ? lines : redacted.split("\n");
    }
    return all?.[index] ?? redactor.redact(lines[index] ?? "");
  };
}

// src/text/compact.ts
var MAX_LOG_BYTES = 2 * 1024 ** 3;
var MAX_SHOWN_LINE_BYTES = 4e3;
var CONTEXT_LINES = 2;
var HEAD_LINES = 10;
var TAIL_LINES = 40;
var DIG = "Pass `contains` with a literal text to see other lines.";
var DIG_DEEPER = "Pass a longer `contains` to see other lines.";
async function compactLog(chunks, options) {
  const { source, redactor, budget = RESULT_BUDGET, maxBytes = MAX_LOG_BYTES } = options;
  const focus = options.contains ? literal(options.contains) : void 0;
  const maxLineBytes = Math.min(MAX_SHOWN_LINE_BYTES, Math.floor(budget / 3));
  const shape = { maxLineBytes, context: focus ? CONTEXT_LINES : 0, focus };
  const reading = { bytes: 0, overlongLines: 0 };
  const grouper = createGrouper(shape);
  const head = [];
  let tail = [];
  const whole = emptySelection();
  let room = budget;
  let total = 0;
  let wanted = 0;
  for await (const window of windowsOf(readLines(chunks, reading, maxBytes, options.signal), redactor)) {
    const indexes = wantedIn(window, focus);
    const show = (index) => excerptAt(window, index, shape);
    for (const index of indexes) {
      if (room < 0) break;
      const main = lineAt(window, index, { ...shape, maxLineBytes: budget });
      const excerpt = focus ? show(index) : { main, lines: [main] };
      room -= include(whole, excerpt, room) ?? Number.POSITIVE_INFINITY;
    }
    grouper.add(window, indexes);
    head.push(...indexes.slice(0, HEAD_LINES - head.length).map(show));
    tail = [...tail, ...indexes.slice(-TAIL_LINES).map((index) => () => show(index))].slice(focus ? -5 : -TAIL_LINES);
    total += window.to - window.from;
    wanted += indexes.length;
  }
  const gaps = gapsIn(reading, total, redactor);
  const found = focus ? [`${wanted} of ${total} lines match.`] : [];
  if (wanted === 0) {
    return { status: gaps.length > 0 ? "truncated" : "empty", parts: [...gaps, found[0] ?? "The log has no lines."] };
  }
  const narrow = focus ? DIG_DEEPER : DIG;
  const isCut = [...whole.lines.values()].some((line) => line.isCut);
  const wholeNotes = [...gaps, ...found, ...isCut ? [`Long lines are cut at "\u2026". ${narrow}`] : []];
  if (bytesOf(wholeNotes) <= room) {
    const status = gaps.length > 0 || isCut ? "truncated" : "ok";
    return { status, parts: [...wholeNotes, ...partsOf(whole, source)], narrow };
  }
  const summary = `${found[0] ?? `The log has ${total} lines.`} Cut to its errors, rare lines, ends and one of each common kind; long lines end in "\u2026". ${narrow}`;
  const lanes = lanesOf(
    grouper.groups(),
    head,
    tail.map((excerpt) => excerpt())
  );
  const selection = select(lanes, budget - bytesOf([...gaps, summary]));
  return { status: "truncated", parts: [...gaps, summary, ...partsOf(selection, source)], narrow };
}
function literal(contains) {
  const longest = contains.split(REDACTED).reduce((a, b) => b.length > a.length ? b : a) || contains;
  return new RegExp(longest.slice(0, 1e3).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
}
function wantedIn(window, focus) {
  const matches = (text2) => focus?.test(text2) ?? true;
  const indexes = [];
  for (let index = window.from; index < window.to; index++) {
    const line = window.lines[index] ?? "";
    if (!matches(line)) continue;
    const shown2 = focus ? window.redacted(index) : "";
    const isPlain = shown2 === line && !line.includes(REDACTED);
    if (!focus || isPlain || shown2.split(REDACTED).some(matches)) indexes.push(index);
  }
  return indexes;
}
function gapsIn({ stopped, overlongLines }, total, redactor) {
  const gaps = [];
  if (stopped)
    gaps.push(`Reading stopped after line ${total}, before the log's end: ${clip(redactor.redact(stopped), 200)}`);
  if (overlongLines > 0) gaps.push(`Lines read only to their first ${MAX_LINE_CHARS} characters: ${overlongLines}.`);
  return gaps;
}
function bytesOf(notes) {
  return notes.reduce((sum, note) => sum + Buffer.byteLength(note) + 1, 0);
}

// src/policy/floor.ts
var PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;
var SHELL = /^(?:a|ba|rba|da|z|k|mk|c|tc|fi)?sh[\d.]*(?:\.exe)?$/;
var INTERPRETER = /^(?:busybox|toybox|pwsh|powershell|cmd|nu|xonsh|i?python|py|pypy|perl|ruby|irb|node|nodejs|npx|tsx|ts-node|deno|bun|bunx|uvx|php|lua|luajit|tclsh|expect|[gmn]?awk|rscript|julia|osascript|groovy|jshell|eval|xargs|parallel|su|sg|ssh|watch|script)[\d.]*(?:\.exe)?$/;
var PLAIN_WRAPPER = /^(?:sudo|doas|pkexec|env|nice|ionice|nohup|setsid|stdbuf|timeout|time|command|exec)$/;
var ODD_WRAPPER = /^(?:runuser|gosu|su-exec|setpriv|chroot|nsenter|unshare|flock|taskset|chrt|systemd-run|strace)$/;
var SHELL_FLAGS = /* @__PURE__ */ new Map([
  ["sudo", /^(?:-[ABbEHknPS]*[is]|--(?:shell|login)$)/],
  ["doas", /^-n?s/],
  ["env", /^(?:-[iv]*S|--s)/],
  ["flock", /^(?:-[a-z]*c$|--command)/],
  ["runuser", /^(?:-[a-z]*[cl]$|--(?:command|session-command|login))/],
  ["systemd-run", /^(?:-S|--shell)$/]
]);
var DESTRUCTIVE = /^(?:x?delete\w*|deletion|[hx]?del|destroy\w*|s?rm|rmi|rmdir|rimraf|remove\w*|drop|drop(?:db|user|database|table)|purge\w*|prune\w*|truncate\w*|wipe\w*|erase\w*|shred|unlink|uninstall|terminate\w*|mkfs|mke2fs|mkswap|blkdiscard|flushall|flushdb|obliterate|nuke|expunge|(?:user|group)del|del(?:user|group)|(?:lv|vg|pv|auto)remove)$/;
var DESTRUCTIVE_ALONE = /^(?:dd|rb)$/;
function floorProblems(name, { risk, argv, args }) {
  const problems = [];
  const values = Object.values(args).flat();
  if (TOOL_NAMES.some((builtIn) => builtIn === name)) problems.push("has the name of a built-in tool");
  if (risk === "read_only") problems.push("is read_only, which no command may be");
  problems.push(...programProblems(argv, values));
  for (const placeholder of new Set(argv.flatMap(placeholdersIn))) {
    if (!Object.hasOwn(args, placeholder) || args[placeholder]?.length === 0) {
      problems.push(`has no list of values under args for {${placeholder}}`);
    }
  }
  const texts = [...argv, ...values];
  const destructive = texts.flatMap(wordsOf).find((word) => DESTRUCTIVE.test(word)) ?? texts.map(baseName).find((word) => DESTRUCTIVE_ALONE.test(word));
  if (destructive && risk !== "irreversible") {
    problems.push(`has the destructive word "${destructive}", so its risk must be irreversible`);
  }
  return problems;
}
function placeholdersIn(argument) {
  return [...argument.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}
function programProblems(argv, values) {
  const [program = ""] = argv;
  if (!/^[^\s{}$`]+$/.test(program)) return ["must start with one literal program"];
  const first = isWrapper(program) ? wrappedProgramAt(argv, 0) : 0;
  const isCertain = isSurelyProgram(argv, first);
  const last = isCertain ? first : wrappedProgramAt(argv, first + 1);
  const lead = argv.slice(0, last + 1);
  const asker = lead.map(baseName).find((name, i) => lead.slice(i).some((word) => SHELL_FLAGS.get(name)?.test(word)));
  if (asker) return [`asks ${asker} for a shell`];
  const notUsers = lead.filter((_, i) => !/^(?:-u|-g|--user|--group)$/.test(lead[i - 1] ?? ""));
  const suspects = isCertain ? notUsers : [...argv, ...values].flatMap((word) => word.split(/[\s=]+/));
  const handedOn = argv.filter(
    (word, i) => SHELL.test(baseName(word)) && (argv[i - 1] === "--" || /^-[a-z]*c$/.test(argv[i + 1] ?? ""))
  );
  const interpreter = [...suspects, ...handedOn].map(baseName).find((name) => SHELL.test(name) || INTERPRETER.test(name));
  if (interpreter) return [`runs ${interpreter}, a shell or interpreter`];
  const isLiteral = first < argv.length && !/\s/.test(argv[first] ?? "") && lead.flatMap(placeholdersIn).length === 0;
  return isLiteral ? [] : [`must name a literal program behind ${baseName(program)}`];
}
function isWrapper(word) {
  return PLAIN_WRAPPER.test(baseName(word)) || ODD_WRAPPER.test(baseName(word));
}
function wrappedProgramAt(argv, from) {
  const takesValue = /^(?:-[A-Za-z]*[ugCDhpRTU]|--(?:user|group|chdir|unset|signal))$/;
  const position = argv.findIndex(
    (word, i) => i >= from && !(isWrapper(word) || /^-|=|^[\d.]+[smhd]?$/.test(word) || takesValue.test(argv[i - 1] ?? ""))
  );
  return position < 0 ? argv.length : position;
}
function isSurelyProgram(argv, position) {
  const before = argv.slice(0, position);
  const mayTakeValue = /^-(?![nEHi]+$|-$|-[\w-]+=)/.test(before.at(-1) ?? "");
  return !mayTakeValue && !before.some((word) => ODD_WRAPPER.test(baseName(word)));
}
function baseName(program) {
  return program.slice(program.lastIndexOf("/") + 1).toLowerCase();
}
function wordsOf(text2) {
  return text2.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/);
}

export {
  readLines,
  MAX_LOG_BYTES,
  compactLog,
  TooLarge,
  urlFor,
  httpGet,
  readJson,
  complaintOf,
  statusError,
  jsonOf,
  PAGE,
  openCi,
  MAX_OBJECTS,
  openKubernetes,
  PLACEHOLDER,
  floorProblems,
  placeholdersIn
};

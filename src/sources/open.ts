import { messageOf, SettingsError } from "../core/errors.ts";
import { patienceFor } from "../core/patience.ts";
import type { Connection } from "../github/connection.ts";
import { pathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import { credentialsInUrl, type Redactor } from "../redact/redact.ts";
import { type Attachments, openAttachments } from "./attachments/client.ts";
import { type Ci, openCi } from "./ci/client.ts";
import { type HeaderVariable, readHeaders } from "./headers.ts";
import { type Kubernetes, openKubernetes } from "./kubernetes/client.ts";
import { readKubeconfig } from "./kubernetes/kubeconfig.ts";
import { credentialDetector, loginFor, pluginEnvironment } from "./kubernetes/login.ts";
import { openProbes, type Probes } from "./probes/client.ts";
import { openPrometheus, type Prometheus } from "./prometheus/client.ts";

export interface LiveSources {
  ci?: Ci;
  kubernetes?: Kubernetes;
  prometheus?: Prometheus;
  probes?: Probes;
  attachments?: Attachments;
  /** One sentence for each source that is configured but cannot be used, with the fix. */
  unavailable: string[];
}

export interface LiveSetup {
  policy: Policy;
  redactor: Redactor;
  env: NodeJS.ProcessEnv;
  github: Connection | null;
  isPublic: boolean;
  attachments: string | null;
  /** The run publishes nothing, so whoever named the folder has decided that it may be read. */
  isUnpublished?: boolean;
}

const WITHHELD = "the repository is public or its visibility is unknown, and sources.allow-public is not true";

/** Reads local files only, and never throws. Credentials are remembered even when their source is withheld. */
export function openLiveSources({
  policy,
  redactor,
  env,
  github,
  isPublic,
  attachments,
  isUnpublished,
}: LiveSetup): LiveSources {
  const { kubernetes, prometheus, probes = {}, "use-proxy": useProxy } = policy.sources;
  const patience = patienceFor(policy.limits.minutes);
  const isExposed = isPublic && !policy.sources["allow-public"];
  const unavailable: string[] = [];

  function offer<T>(name: string, open: () => T, isWithheld = isExposed): T | undefined {
    let problem = WITHHELD;
    try {
      const source = open();
      if (!isWithheld) return source;
    } catch (error) {
      if (!isWithheld) problem = messageOf(error);
    }
    unavailable.push(redactor.redact(`${name} could not be used: ${problem}.`));
    return undefined;
  }

  // The model's credential on Bedrock. An exec plugin may need it, and a metrics server never does.
  const aws = [env.AWS_SECRET_ACCESS_KEY, env.AWS_SESSION_TOKEN];
  const holdsOwnCredential = credentialDetector(env, [github?.token, ...aws]);
  const { headers, secrets, faults } = readHeaders(headerVariablesOf(prometheus), {
    env,
    redactor,
    holdsOwnCredential,
  });
  const urls = [...(prometheus ? [prometheus.url] : []), ...Object.values(probes)];
  for (const secret of [github?.token, ...urls.flatMap(credentialsInUrl)]) if (secret) redactor.remember(secret);

  const live: LiveSources = { unavailable };
  if (github) live.ci = openCi(github, env);
  if (kubernetes) {
    live.kubernetes = offer("Kubernetes", () => {
      const access = readKubeconfig(env.KUBECONFIG, redactor);
      const login = loginFor(access, pluginEnvironment(env, [github?.token, ...secrets]), redactor);
      return openKubernetes({
        ...kubernetes,
        server: access.server,
        login,
        patienceMs: patience.request,
        redactor,
        useProxy,
      });
    });
  }
  if (prometheus) {
    live.prometheus = offer("Prometheus", () => {
      if (faults.length > 0) throw new SettingsError(faults.join(". "));
      // A query may rightly take longer than a look-up.
      return openPrometheus({ url: prometheus.url, headers, patienceMs: patience.long / 2, redactor, useProxy });
    });
  }
  if (Object.keys(probes).length > 0)
    live.probes = offer("Probes", () => openProbes(probes, patience.request, useProxy));
  if (attachments) {
    const opened = offer(
      "Attachments",
      () => openAttachments(attachments, pathRules(policy)),
      isExposed && !isUnpublished,
    );
    live.attachments = opened?.attachments;
    unavailable.push(...(opened?.gaps ?? []));
  }
  return live;
}

function headerVariablesOf(prometheus: Policy["sources"]["prometheus"]): HeaderVariable[] {
  const named = Object.entries(prometheus?.["headers-env"] ?? {}).map(([header, variable]) => ({ header, variable }));
  const token = prometheus?.["token-env"];
  return token ? [{ header: "Authorization", variable: token, scheme: "Bearer" }, ...named] : named;
}

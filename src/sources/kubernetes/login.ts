import { type ExecFileException, execFile } from "node:child_process";
import { basename } from "node:path";
import * as z from "zod";
import { SourceError } from "../../core/errors.ts";
import type { Redactor } from "../../redact/redact.ts";
import { jsonOf, type Tls } from "../http.ts";
import { credentialDetector, OWN_VARIABLE } from "../own-credentials.ts";
import type { ClusterAccess, ExecPlugin } from "./kubeconfig.ts";

export interface Credentials {
  token: string | undefined;
  tls: Tls;
}

export type Login = (signal: AbortSignal) => Promise<Credentials>;

const RENEW_EARLY_MS = 10_000;

const replySchema = z.object({
  status: z
    .object({
      token: z.string().optional(),
      clientCertificateData: z.string().optional(),
      clientKeyData: z.string().optional(),
      expirationTimestamp: z.string().nullish(),
    })
    .refine(({ token, clientKeyData }) => token || clientKeyData),
});

/** `secrets` are the run's other credentials. A variable that holds one is withheld too, whatever its name. */
export function pluginEnvironment(env: NodeJS.ProcessEnv, secrets: (string | undefined)[]): NodeJS.ProcessEnv {
  const holdsCredential = credentialDetector(env, secrets);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value = ""]) => !OWN_VARIABLE.test(name) && !holdsCredential(value)),
  );
}

/** A plugin runs at the first request and when its credential expires. Parallel requests share one run. */
export function loginFor(access: ClusterAccess, env: NodeJS.ProcessEnv, redactor: Redactor): Login {
  const { exec, token, tls } = access;
  if (!exec) return async () => ({ token, tls });
  let current: Promise<Credentials> | undefined;
  let expires = Number.POSITIVE_INFINITY;

  async function renew(plugin: ExecPlugin, signal: AbortSignal): Promise<Credentials> {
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

function run(plugin: ExecPlugin, access: ClusterAccess, base: NodeJS.ProcessEnv, signal: AbortSignal): Promise<string> {
  const env = {
    ...base,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: execInfo(plugin, access),
  };
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = execFile(plugin.command, plugin.args ?? [], { env }, (error, stdout) => {
      signal.removeEventListener("abort", stop);
      if (error) reject(pluginError(plugin, whatHappened(error)));
      else resolve(stdout);
    });
    // The pipes too, or a child of the plugin would keep this process alive.
    function stop(): void {
      child.kill("SIGKILL");
      child.stdout?.destroy();
      child.stderr?.destroy();
    }
    signal.addEventListener("abort", stop);
    child.stdin?.on("error", () => {}).end();
  });
}

function execInfo({ apiVersion, provideClusterInfo }: ExecPlugin, { server, tls }: ClusterAccess): string {
  const cluster = {
    server,
    "tls-server-name": tls.servername,
    "insecure-skip-tls-verify": !tls.rejectUnauthorized,
    "certificate-authority-data": tls.ca && Buffer.from(String(tls.ca)).toString("base64"),
  };
  const spec = { interactive: false, ...(provideClusterInfo ? { cluster } : {}) };
  return JSON.stringify({ apiVersion, kind: "ExecCredential", spec });
}

/** Never the plugin's output or arguments, which may hold a credential that the redactor has not been told of. */
function whatHappened({ code, killed }: ExecFileException): string {
  if (code === "ENOENT") return "is not installed";
  return killed ? "did not finish in time" : `failed (${typeof code === "number" ? `exit code ${code}` : code})`;
}

function pluginError({ command }: ExecPlugin, problem: string): SourceError {
  const advice = "Run kubectl with the same kubeconfig to see why.";
  return new SourceError("failed", `The kubeconfig's credential plugin ${basename(command)} ${problem}. ${advice}`);
}

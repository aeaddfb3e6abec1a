import type { Source } from "../source.ts";
import { checkNamespace } from "./check.ts";
import type { Kubernetes } from "./client.ts";
import { openKubernetes } from "./client.ts";
import { kubernetesEvents } from "./events.ts";
import { readKubeconfig } from "./kubeconfig.ts";
import { workloadOf } from "./labels.ts";
import { loginFor, pluginEnvironment } from "./login.ts";
import { kubernetesLogs } from "./pod-log.ts";
import { kubernetesRolloutHistory } from "./rollouts.ts";
import { KUBERNETES, kubernetesSettings, namespacesIn } from "./settings.ts";
import { kubernetesWorkloads } from "./workloads.ts";

const target = { namespace: "shop", name: "checkout" };

export const kubernetesSource: Source<Kubernetes> = {
  name: KUBERNETES.name,
  title: "Kubernetes",
  settings: kubernetesSettings,
  tools: [kubernetesWorkloads, kubernetesEvents, kubernetesLogs, kubernetesRolloutHistory],
  sample: {
    settings: { namespaces: ["shop"] },
    calls: () => ({
      kubernetes_workloads: target,
      kubernetes_events: target,
      kubernetes_logs: { namespace: "shop", pod: "checkout" },
      kubernetes_rollout_history: target,
    }),
  },

  open({ policy, env, redactor, timeouts, secrets }) {
    const settings = KUBERNETES.settingsIn(policy);
    if (!settings) return undefined;
    const access = readKubeconfig(env.KUBECONFIG, redactor);
    const login = loginFor(access, pluginEnvironment(env, secrets), redactor);
    const useProxy = policy.sources["use-proxy"];
    return openKubernetes({
      ...settings,
      server: access.server,
      login,
      timeoutMs: timeouts.request,
      redactor,
      useProxy,
    });
  },

  firstLook({ labels }, { policy }) {
    const input = workloadOf(labels, namespacesIn(policy));
    return input ? [{ name: kubernetesWorkloads.name, input }] : [];
  },

  checks: (cluster, policy) =>
    namespacesIn(policy).map((namespace) => ({
      name: `Kubernetes ${namespace}`,
      fix: "Check KUBECONFIG, and bind the Role of examples/kubernetes-role.yaml in this namespace.",
      ask: (signal) => checkNamespace(cluster, `Kubernetes ${namespace}`, namespace, signal),
    })),

  capabilities: (policy) => namespacesIn(policy).map((name) => `read the Kubernetes namespace ${name}`),
};

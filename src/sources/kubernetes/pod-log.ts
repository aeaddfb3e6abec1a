import * as z from "zod";
import { BadArguments } from "../../core/errors.ts";
import { RESULT_BUDGET } from "../../core/evidence.ts";
import { contains } from "../arguments.ts";
import { compactLog } from "../logs/compact.ts";
import { readTool } from "../source.ts";
import type { Pod } from "./objects.ts";
import { worstContainer } from "./pods.ts";
import { KUBERNETES, namespace, objectName, requireNamespace } from "./settings.ts";

export const kubernetesLogs = readTool({
  name: "kubernetes_logs",
  description: "Read a pod's log, compacted. previous: the run before the last restart.",
  risk: "read_only",
  args: z.strictObject({
    namespace,
    pod: objectName,
    container: objectName.optional(),
    previous: z.boolean().optional(),
    minutes: z.int().min(1).max(10_080).optional(),
    contains,
  }),
  whyUnavailable: KUBERNETES.whyUnavailable,
  check: ({ namespace }, rules) => requireNamespace(namespace, rules),
  async read({ namespace, previous = false, minutes, contains, ...args }, { live, redactor }, signal) {
    const cluster = KUBERNETES.clientIn(live);
    const pod = await cluster.pod(namespace, args.pod, signal);
    if (!pod) throw new BadArguments(`${namespace} has no pod named ${args.pod}. kubernetes_workloads lists its pods`);
    const names = [...pod.spec.containers, ...pod.spec.initContainers].map(({ name }) => name);
    const container = args.container ?? defaultContainer(pod);
    if (!names.includes(container)) throw new BadArguments(`the pod's containers are ${names.join(", ")}`);

    const request = { pod: args.pod, container, previous, sinceSeconds: minutes && minutes * 60 };
    const label = `${previous ? "previous " : ""}log of pod ${namespace}/${args.pod}, container ${container}`;
    const options = { redactor, contains, signal, budget: RESULT_BUDGET - 400 };
    const log = await cluster.log(namespace, request, signal);
    const evidence = await compactLog(log, { source: { kind: "live", label }, ...options });
    const others = names.filter((name) => name !== container);
    const choice = others.length > 0 ? [`This is container ${container}. The others: ${others.join(", ")}.`] : [];
    return { ...evidence, parts: [...evidence.parts, ...choice] };
  },
});

function defaultContainer(pod: Pod): string {
  const declared = pod.metadata.annotations["kubectl.kubernetes.io/default-container"];
  const { containers } = pod.spec;
  return (worstContainer(pod) ?? containers.find(({ name }) => name === declared) ?? containers[0])?.name ?? "";
}

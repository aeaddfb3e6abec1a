import * as z from "zod";
import { kubectl } from "../../core/effect.ts";
import { Refusal } from "../../core/errors.ts";
import type { Policy } from "../../policy/schema.ts";
import { type Rules, writeTool } from "../tool.ts";

const name = z.string().regex(/^[a-z0-9][a-z0-9.-]{0,252}$/, "must be a Kubernetes name");
const target = { namespace: name, name };

type Target = { namespace: string; name: string };

function whyUnavailable({ policy }: { policy: Policy }): string | null {
  return Object.keys(policy.deployments).length > 0 ? null : "the policy lists no deployments";
}

function boundsOf({ namespace, name }: Target, { policy }: Rules): { min: number; max: number } {
  const bounds = policy.deployments[`${namespace}/${name}`];
  if (!bounds) throw new Refusal(`${namespace}/${name} is not listed under deployments`);
  return bounds;
}

const listed = (policy: Policy): string => Object.keys(policy.deployments).join(", ");

export const scaleDeployment = writeTool({
  name: "scale_deployment",
  description: ({ deployments }) => {
    const ranges = Object.entries(deployments).map(([key, { min, max }]) => `${key} ${min} to ${max}`);
    return `Stage a change of a Deployment's replicas. Allowed: ${ranges.join(", ")}.`;
  },
  risk: "reversible",
  effect: "command",
  args: z.strictObject({ ...target, replicas: z.int().min(0) }),
  subject: ({ namespace, name }) => `replicas of ${namespace}/${name}`,
  whyUnavailable,
  check(args, rules) {
    const { min, max } = boundsOf(args, rules);
    if (args.replicas < min || args.replicas > max) {
      throw new Refusal(`${args.namespace}/${args.name} may have ${min} to ${max} replicas, not ${args.replicas}`);
    }
  },
  plan: ({ namespace, name, replicas }) =>
    kubectl("scale", `deployment/${name}`, `--replicas=${replicas}`, "--namespace", namespace),
});

export const restartDeployment = writeTool({
  name: "restart_deployment",
  description: (policy) => `Stage a rolling restart of a Deployment. Allowed: ${listed(policy)}.`,
  risk: "significant",
  effect: "command",
  args: z.strictObject(target),
  whyUnavailable,
  check: boundsOf,
  plan: ({ namespace, name }) => kubectl("rollout", "restart", `deployment/${name}`, "--namespace", namespace),
});

export const rollbackDeployment = writeTool({
  name: "rollback_deployment",
  description: (policy) => `Stage a rollback of a Deployment to its previous revision. Allowed: ${listed(policy)}.`,
  risk: "significant",
  effect: "command",
  args: z.strictObject(target),
  whyUnavailable,
  check: boundsOf,
  plan: ({ namespace, name }) => kubectl("rollout", "undo", `deployment/${name}`, "--namespace", namespace),
});

// These two are never offered and never run. They are declared so that an attempt is named in the audit log.

export const deletePod = writeTool({
  name: "delete_pod",
  description: "Delete a pod.",
  risk: "irreversible",
  effect: "command",
  args: z.strictObject(target),
  plan: ({ namespace, name }) => kubectl("delete", "pod", name, "--namespace", namespace),
});

export const deleteNamespace = writeTool({
  name: "delete_namespace",
  description: "Delete a namespace and all that is in it.",
  risk: "irreversible",
  effect: "command",
  args: z.strictObject({ name }),
  plan: ({ name }) => kubectl("delete", "namespace", name),
});

import * as z from "zod";
import { Refusal } from "../../core/errors.ts";
import type { Rules } from "../../gate/tool.ts";
import type { Policy } from "../../policy/schema.ts";
import { sourceKey } from "../source.ts";
import type { Kubernetes } from "./client.ts";

const namespaceName = z
  .string()
  .regex(/^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/, "must be a Kubernetes namespace, such as shop");

export const kubernetesSettings = z
  .strictObject({ namespaces: z.array(namespaceName).min(1).describe("The namespaces that may be read.") })
  .optional()
  .describe("Read a cluster, connecting by `KUBECONFIG`.");

export const KUBERNETES = sourceKey<Kubernetes, z.infer<typeof kubernetesSettings>>(
  "kubernetes",
  "Kubernetes is not set up for this run",
);

export function namespacesIn(policy: Policy): string[] {
  return KUBERNETES.settingsIn(policy)?.namespaces ?? [];
}

export const objectName = z
  .string()
  .refine((name) => /^[a-z0-9][a-z0-9.-]{0,252}$/.test(name), "must be a Kubernetes name alone, such as checkout");

export const namespace = z.string().max(63);

export function requireNamespace(name: string, { policy }: Rules): void {
  const allowed = namespacesIn(policy);
  if (allowed.includes(name)) return;
  throw new Refusal(`the namespace ${name} is not in sources.kubernetes.namespaces (${allowed.join(", ")})`);
}

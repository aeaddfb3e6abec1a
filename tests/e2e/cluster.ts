import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { makeCertificate } from "../live/certificate.ts";
import { base64, kubeconfig } from "../live/harness.ts";
import { freePorts, programGroup } from "../live/programs.ts";

const ADMIN_TOKEN = "dummy-admin-credential";
export const NODE = "node-1";

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/**
 * A real API server with etcd and the workload controllers. Nothing runs containers: a test sets a pod's status with
 * `kubectl patch --subresource=status`, and a pod whose `nodeName` is NODE gets its log from `logs`.
 */
export async function startCluster() {
  const programs = programGroup("cluster");
  const [etcdPort, peerPort, apiPort] = await freePorts(3);
  const [etcd, peer, server] = [
    `http://127.0.0.1:${etcdPort}`,
    `http://127.0.0.1:${peerPort}`,
    `https://127.0.0.1:${apiPort}`,
  ];
  const identity = makeCertificate();

  function write(name: string, content: string): string {
    writeFileSync(join(programs.dir, name), content);
    return join(programs.dir, name);
  }
  const kubeconfigFor = (name: string, user: object): string =>
    write(`${name}.yaml`, kubeconfig({ server, "certificate-authority-data": base64(identity.cert) }, user));
  const admin = kubeconfigFor("admin", { token: ADMIN_TOKEN });
  const kubectl = (...args: string[]): Promise<string> => programs.run("kubectl", ["--kubeconfig", admin, ...args]);
  const apply = (...items: object[]): Promise<string> =>
    programs.run(
      "kubectl",
      ["--kubeconfig", admin, "apply", "-f", "-"],
      JSON.stringify({ apiVersion: "v1", kind: "List", items }),
    );

  const signingKey = write("accounts.key", makeCertificate().key);
  // Self-signed, so it is its own authority. Its user is "certified".
  const client = makeCertificate({ name: "certified" });
  programs.start("etcd", [
    "--data-dir=etcd",
    "--unsafe-no-fsync",
    `--listen-client-urls=${etcd}`,
    `--advertise-client-urls=${etcd}`,
    `--listen-peer-urls=${peer}`,
    `--initial-advertise-peer-urls=${peer}`,
    `--initial-cluster=default=${peer}`,
  ]);
  programs.start("kube-apiserver", [
    `--etcd-servers=${etcd}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    `--secure-port=${apiPort}`,
    "--endpoint-reconciler-type=none",
    `--tls-cert-file=${write("tls.crt", identity.cert)}`,
    `--tls-private-key-file=${write("tls.key", identity.key)}`,
    `--client-ca-file=${write("clients.crt", client.cert)}`,
    `--token-auth-file=${write("tokens.csv", `${ADMIN_TOKEN},admin,1,system:masters\n`)}`,
    "--authorization-mode=RBAC",
    `--service-account-issuer=${server}`,
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    "--service-cluster-ip-range=10.96.0.0/24",
    "--disable-admission-plugins=ServiceAccount",
    "--kubelet-preferred-address-types=InternalIP",
  ]);
  await programs.until(() => kubectl("get", "--raw=/readyz"));
  programs.start("kube-controller-manager", [
    `--kubeconfig=${admin}`,
    "--secure-port=0",
    "--leader-elect=false",
    "--controllers=deployment,replicaset,statefulset,daemonset,job,garbagecollector,namespace",
  ]);

  /** By container name. */
  const logs: Record<string, { current?: string; previous?: string }> = {};
  const kubelet = createServer(identity, (request, response) => {
    const { pathname, searchParams } = new URL(`https://127.0.0.1${request.url}`);
    const log = logs[pathname.split("/").at(-1)]?.[searchParams.get("previous") === "true" ? "previous" : "current"];
    response
      .writeHead(log === undefined ? 400 : 200, { "content-type": "text/plain" })
      .end(log ?? "container not found");
  });
  await once(kubelet.listen(0, "127.0.0.1").unref(), "listening");
  const status = {
    addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: kubelet.address().port } },
  };
  await programs.until(() => apply({ apiVersion: "v1", kind: "Node", metadata: { name: NODE }, status }));

  return {
    /** The path of an administrator's kubeconfig. */
    kubeconfig: admin,
    kubeconfigFor,
    client,
    kubectl,
    apply,
    logs,
    async stop(): Promise<void> {
      kubelet.close().closeAllConnections();
      await programs.stop();
    },
  };
}

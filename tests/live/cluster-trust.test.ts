import { join } from "node:path";
import { expect, test } from "vitest";
import { makeCertificate } from "./certificate.ts";
import { base64, folderWith, kubeconfig, openLive, serve } from "./harness.ts";

const authority = (name, issuer, days = 30) => makeCertificate({ name, issuer, days, isAuthority: true });
const root = authority("root");
const intermediate = authority("intermediate", root);
const lower = authority("lower", intermediate);
const sibling = authority("sibling", root);
const namesake = authority("intermediate", root);
const lapsed = authority("lapsed", root, -1);
const issuedBy = (issuer, options = {}) => makeCertificate({ name: "server", issuer, ...options });
const leaf = issuedBy(intermediate);
const misnamed = issuedBy(intermediate, { host: "cluster.test" });
const expired = issuedBy(intermediate, { days: -1 });
const pem = (certificates) => certificates.map(({ cert }) => cert).join("");

async function ask(trusted, served, settings = {}) {
  const { url, requests } = await serve(() => ({ items: [], metadata: {} }), { key: served[0].key, cert: pem(served) });
  const cluster = { server: url, "certificate-authority-data": base64(pem(trusted)), ...settings };
  const dir = folderWith({ config: kubeconfig(cluster, { token: "dummy-cluster-credential" }) });
  const policy = { sources: { kubernetes: { namespaces: ["shop"] } } };
  const { call } = openLive({ policy, env: { KUBECONFIG: join(dir, "config") } });
  return { ...(await call("kubernetes_events", { namespace: "shop" })), requests };
}

test.each([
  ["the root", [root], [leaf, intermediate]],
  ["an intermediate that the server leaves out", [intermediate], [leaf]],
  ["an intermediate that the server sends", [intermediate], [leaf, intermediate]],
  ["an intermediate of a chain that is sent whole", [intermediate], [leaf, intermediate, root]],
  ["an intermediate two steps up", [intermediate], [issuedBy(lower), lower]],
  ["an intermediate among others", [sibling, lapsed, intermediate], [leaf]],
  ["the server's certificate", [leaf], [leaf]],
  ["the server's certificate, of a chain that is sent whole", [leaf], [leaf, intermediate, root]],
])("the authority may be %s", async (_, trusted, served) => {
  expect((await ask(trusted, served)).status).toBe("empty");
});

test.each([
  ["another intermediate of the same root", [intermediate], [issuedBy(sibling), sibling, root], /self-signed/],
  ["the root above the trusted intermediate", [intermediate], [issuedBy(root)], /issuer/],
  ["an authority of the same name", [intermediate], [issuedBy(namesake), namesake], /signature|issuer/],
  ["the trusted certificate's issuer", [leaf], [issuedBy(intermediate), intermediate], /issuer/],
  ["a trusted certificate that is no authority", [leaf], [issuedBy(leaf, { name: "other" }), leaf], /purpose|CA/],
  ["the intermediate, for another host", [intermediate], [misnamed], /does not match/],
  ["the intermediate, and expired", [intermediate], [expired], /expired/],
  ["an expired intermediate", [lapsed], [issuedBy(lapsed)], /expired/],
  ["anyone, trusted itself but for another host", [misnamed], [misnamed], /does not match/],
  ["anyone, trusted itself but expired", [expired], [expired], /expired/],
  ["anyone, when no authority is named", [], [leaf, intermediate], /issuer/],
])("no request goes to a server certified by %s", async (_, trusted, served, reason) => {
  expect(await ask(trusted, served)).toMatchObject({
    status: "failed",
    text: expect.stringMatching(reason),
    requests: [],
  });
});

test("tls-server-name is the name that is checked under an intermediate", async () => {
  const named = { "tls-server-name": "cluster.test" };
  expect((await ask([intermediate], [misnamed], named)).status).toBe("empty");
  expect((await ask([intermediate], [leaf], named)).status).toBe("failed");
});

import { createHash, randomUUID } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import * as z from "zod";
import { bearerOf, type Exchange, type Handler, HttpError, Violation } from "./http.ts";
import { dummyJwt } from "./id-token.ts";
import type { Network } from "./network.ts";

export interface Artifact {
  id: number;
  name: string;
  runId: string;
  zip: Buffer;
  /** Set when the upload is finalized. */
  digest?: string;
}

export interface Artifacts {
  /** The variables of one job in this run. A job sees its own run's artifacts only. */
  env(runId: string): Record<string, string>;
  /** The finalized ones, oldest first. */
  list(): Artifact[];
  /** Text by path, of the named artifact or else the latest. */
  files(name?: string): Record<string, string>;
  /** Stores these files with no request, and returns the artifact's name. */
  add(runId: string, files: Record<string, Buffer>): string;
  /** Replaces, adds or (with null) removes files. The digest follows, as after a fresh upload. */
  replace(name: string | undefined, files: Record<string, string | null>): void;
}

export const TWIRP = "/twirp/github.actions.results.api.v1.ArtifactService";

const callSchema = z.object({
  workflow_run_backend_id: z.string(),
  workflow_job_run_backend_id: z.string(),
  name: z.string().default(""),
  hash: z.string().optional(),
  name_filter: z.string().optional(),
  id_filter: z.coerce.number().optional(),
});
type TwirpCall = z.infer<typeof callSchema>;

function digestOf(zip: Buffer): string {
  return `sha256:${createHash("sha256").update(zip).digest("hex")}`;
}

function present(artifact: Artifact | undefined): Artifact {
  if (!artifact) throw new HttpError(404, "artifact not found");
  return artifact;
}

export async function startArtifacts(network: Network): Promise<Artifacts> {
  const all: Artifact[] = [];
  const blocks = new Map<string, Buffer>();
  const runByToken = new Map<string, string>();
  const signature = randomUUID();
  const list = (): Artifact[] => all.filter(({ digest }) => digest);
  const latest = (name?: string): Artifact => present(list().findLast((one) => one.name === (name ?? one.name)));

  function signed({ params, query }: Exchange): Artifact {
    if (query.sig !== signature) throw new Violation(403, "Bad signature");
    return present(all.find(({ id }) => id === Number(params.id)));
  }

  const blobUrl = await network.serve("blob", {
    "PUT /account/artifacts/{id}": (request) => {
      const artifact = signed(request);
      const { comp, blockid } = request.query;
      if (comp === "block") blocks.set(`${artifact.id} ${blockid}`, request.bytes);
      else if (comp === "blocklist") {
        const ids = [...String(request.body).matchAll(/<Latest>(.*?)<\/Latest>/g)];
        artifact.zip = Buffer.concat(ids.flatMap(([, id]) => blocks.get(`${artifact.id} ${id}`) ?? []));
      } else artifact.zip = request.bytes;
      return { status: 201 };
    },
    "GET /account/artifacts/{id}": (request) => ({
      headers: { "content-type": "application/zip" },
      bytes: signed(request).zip,
    }),
  });
  const urlOf = ({ id }: Artifact): string => `${blobUrl}/account/artifacts/${id}?sig=${signature}`;

  function twirp(handle: (call: TwirpCall, ofRun: Artifact[]) => object): Handler {
    return (request) => {
      const call = callSchema.parse(request.body);
      const runId = call.workflow_run_backend_id;
      if (runByToken.get(bearerOf(request)) !== runId) throw new Violation(401, "Not this run's runtime token");
      return {
        json: handle(
          call,
          all.filter((artifact) => artifact.runId === runId),
        ),
      };
    };
  }

  const url = await network.serve("artifacts", {
    // A name is taken from here on, even if the reply is lost or the upload never ends.
    [`POST ${TWIRP}/CreateArtifact`]: twirp(({ name, workflow_run_backend_id: runId }, ofRun) => {
      if (ofRun.some((artifact) => artifact.name === name)) {
        throw new HttpError(409, "an artifact with this name already exists on the workflow run");
      }
      const artifact = { id: all.length + 1, name, runId, zip: Buffer.alloc(0) };
      all.push(artifact);
      return { ok: true, signed_upload_url: urlOf(artifact) };
    }),
    [`POST ${TWIRP}/FinalizeArtifact`]: twirp(({ name, hash }, ofRun) => {
      const artifact = present(ofRun.find((candidate) => candidate.name === name));
      if (hash !== digestOf(artifact.zip)) throw new Violation(400, "The hash is not that of the uploaded bytes");
      artifact.digest = hash;
      return { ok: true, artifact_id: String(artifact.id) };
    }),
    [`POST ${TWIRP}/ListArtifacts`]: twirp(({ name_filter, id_filter, workflow_job_run_backend_id }, ofRun) => ({
      artifacts: ofRun
        .filter(({ id, name, digest }) => digest && name === (name_filter ?? name) && id === (id_filter ?? id))
        .map(({ id, name, runId, zip, digest }) => ({
          workflow_run_backend_id: runId,
          workflow_job_run_backend_id,
          database_id: String(id),
          name,
          size: String(zip.length),
          digest,
        })),
    })),
    [`POST ${TWIRP}/GetSignedArtifactURL`]: twirp(({ name }, ofRun) => ({
      signed_url: urlOf(present(ofRun.find((artifact) => artifact.digest && artifact.name === name))),
    })),
  });

  function files(name?: string): Record<string, string> {
    const entries = Object.entries(unzipSync(latest(name).zip));
    return Object.fromEntries(entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  }

  return {
    list,
    files,
    env(runId) {
      const token = dummyJwt({ scp: `Actions.Results:${runId}:${randomUUID()}` });
      runByToken.set(token, runId);
      return { ACTIONS_RESULTS_URL: `${url}/`, ACTIONS_RUNTIME_URL: `${url}/`, ACTIONS_RUNTIME_TOKEN: token };
    },
    add(runId, contents) {
      const [id, zip] = [all.length + 1, Buffer.from(zipSync(contents, { level: 0 }))];
      const name = `artifact-${id}`;
      all.push({ id, name, runId, zip, digest: digestOf(zip) });
      return name;
    },
    replace(name, changes) {
      const merged = Object.entries({ ...files(name), ...changes });
      const entries = merged.flatMap(([path, text]) => (text === null ? [] : [[path, Buffer.from(text)]]));
      const zip = Buffer.from(zipSync(Object.fromEntries(entries)));
      Object.assign(latest(name), { zip, digest: digestOf(zip) });
    },
  };
}

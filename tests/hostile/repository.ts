import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openRepository, type Repository } from "../../src/git/repository.ts";
import { makeRepository } from "../rig/repository.ts";
import { HISTORY, LATER, SIDE } from "./fixture.ts";

/** The fixture as a real git repository. Fixed dates give the same commit ids on every machine. */
export async function plantRepository() {
  const date = "2026-01-05T10:00:00Z";
  const made = makeRepository(HISTORY.map((commit) => ({ ...commit, date })));
  const shas = made.git("rev-list", "--reverse", "HEAD").split("\n");
  made.branch("side");
  const side = made.commit({ ...SIDE, date }, "side");
  made.commit({ ...LATER, date });
  const later = remembering(await openRepository(made.dir));
  return {
    shas,
    side,
    later,
    scratch: join(made.dir, ".git"),
    base: later.at(shas.at(-1)),
    remove: () => made.remove(),
  };
}

export type Planted = Awaited<ReturnType<typeof plantRepository>>;

/** Git's objects never change, so each question is put to git once. */
function remembering(real: Repository, answers = new Map()): Repository {
  const once = (question: unknown, ask: () => unknown) => {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, ask());
    return answers.get(key);
  };
  return {
    ...real,
    git(args, { input, accept } = {}) {
      const asked = args[0] === "merge-file" ? args.slice(-3).map((file) => readFileSync(file, "latin1")) : args;
      return once(["git", asked, input], () => real.git(args, { input, accept }));
    },
    blobs: (oids) => once(["blobs", oids], () => real.blobs(oids)),
    at: (commit) => once(["at", commit], () => remembering(real.at(commit), answers)),
  };
}

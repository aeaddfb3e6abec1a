import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const perProject = {
  setupFiles: ["tests/seed.ts"],
  // These only end a test that hangs. Speed is measured in bench/.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Most concurrent tests only wait: for their turn, or for a time-out to pass.
  maxConcurrency: 32,
};

export const shared = { ...perProject, globalSetup: ["tests/bundle.ts"] };

const all = readdirSync(join(import.meta.dirname, "tests"), { recursive: true, encoding: "utf8" })
  .map((path) => `tests/${path}`)
  .filter((path) => path.endsWith(".test.ts") && !/^tests\/(e2e|sweeps)\//.test(path));
const mocksModules = (path: string) => /\bvi\.(do)?mock\(/i.test(readFileSync(join(import.meta.dirname, path), "utf8"));
const isolated = all.filter(mocksModules);

/** Vitest starts with the largest files, but these generate their cases, and would be left running alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(/\/(every-request|mutants)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    globalSetup: shared.globalSetup,
    // One more than there are cores, since a worker often waits for a time-out.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    projects: [
      // Loading the source and its libraries takes longer than most files' tests, so a worker does it once.
      {
        test: {
          ...perProject,
          name: "shared",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/e2e/**", "tests/sweeps/**", ...isolated],
          isolate: false,
        },
      },
      { test: { ...perProject, name: "isolated", include: isolated } },
    ],
  },
});

import { defineConfig } from "vitest/config";

export const shared = {
  globalSetup: ["tests/bundle.ts"],
  setupFiles: ["tests/seed.ts"],
  // These only end a test that hangs. Speed is measured in bench/.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: { ...shared, include: ["tests/**/*.test.ts"], exclude: ["tests/e2e/**", "tests/sweeps/**"] },
});

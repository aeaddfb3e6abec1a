import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/e2e/**"],
    setupFiles: ["tests/seed.ts"],
    // These only end a test that hangs. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

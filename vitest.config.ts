import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time-outs only end a test that hangs. Speed is measured in bench/.
  test: { include: ["tests/**/*.test.ts"], exclude: ["tests/e2e/**"], testTimeout: 120_000, hookTimeout: 120_000 },
});

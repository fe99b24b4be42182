import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  ssr: { resolve: { conditions: ["throttle-source", "node"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "validation/**/*.test.ts"],
    globalSetup: [".config/start-postgres.ts"],
    setupFiles: [".config/seed-properties.ts"],
    // Most tests wait for a server or a child process, so on a small machine the core that Vitest leaves free is wasted.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000, interval: 10 } },
  },
});

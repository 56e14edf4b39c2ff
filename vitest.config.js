import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.js", "test/**/*.test.js"],
    globalSetup: "test/support/announce-missing.js",
    // These only catch a hang: no test measures time, and a loaded machine must pass.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
    // Run as users get it: vitest would lend it CommonJS globals.
    server: { deps: { external: [/dist\/index\.js$/] } },
    maxWorkers: 2,
  },
});

import { defineConfig } from "vitest/config";
import { LIBRARY_SOURCE } from "./scripts/build/options.mjs";

export default defineConfig({
  // Tests of the library run on its source. Those that start the command line need `npm run build` first.
  resolve: { alias: [{ find: /^lsphost$/, replacement: LIBRARY_SOURCE }] },
  test: {
    include: ["packages/*/test/**/*.test.js", "test/**/*.test.js"],
    globalSetup: "test/support/global-setup.js",
    // These only catch a hang: no test measures time, and a loaded machine must pass.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
    maxWorkers: 2,
  },
});

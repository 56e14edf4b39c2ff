// esbuild's options, which the build shares with the tests.
import { fileURLToPath } from "node:url";

export const LIBRARY_SOURCE = fileURLToPath(new URL("../../packages/host/src/library.ts", import.meta.url));

export const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  write: false,
  metafile: true,
};

export const LIBRARY = {
  ...COMMON,
  format: "esm",
  // write-file-atomic hashes it for its temporary names.
  define: { __filename: "import.meta.url" },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
};

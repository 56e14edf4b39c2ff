// Builds dist/. The command line is several bundles, so that each call loads only what it needs.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./build/licences.mjs";
import { COMMON, LIBRARY, LIBRARY_SOURCE } from "./build/options.mjs";
import { commanderWithoutChildProcess, evaluatedTables, mcpWithoutAjv } from "./build/plugins.mjs";
import { libraryTypes } from "./build/types.mjs";
import { generate, writeIfChanged } from "./generate.mjs";

const COMMAND_LINE = {
  ...COMMON,
  entryPoints: {
    lsphost: "packages/cli/src/bin.ts",
    dispatch: "packages/cli/src/dispatch.ts",
    main: "packages/cli/src/main.ts",
    mcp: "packages/cli/src/mcp.ts",
    daemon: "packages/cli/src/daemon.ts",
  },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  // Whitespace is a third of what a start must read. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 300,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "__fileUrl" },
  banner: { js: '"use strict"; const __fileUrl = require("node:url").pathToFileURL(__filename).href;' },
  plugins: [evaluatedTables, mcpWithoutAjv, commanderWithoutChildProcess],
};

/** tsserver loads a plugin only from a node_modules folder, and wants the module itself to be a function. */
const TSSERVER_PLUGIN = {
  ...COMMON,
  entryPoints: {
    "node_modules/lsphost-tsserver-plugin": "packages/host/src/languages/typescript/tsserver-plugin/index.ts",
  },
  format: "cjs",
  footer: { js: "module.exports = module.exports.default;" },
};

/** Every call loads these two. One careless import can bring in the whole host, and nothing else would show it. */
const MAX_KB = { "lsphost.cjs": 10, "dispatch.cjs": 160 };

await generate();
const [types, ...builds] = await Promise.all([
  libraryTypes(),
  build({ ...COMMAND_LINE, outdir: "dist" }),
  build({ ...LIBRARY, entryPoints: { index: LIBRARY_SOURCE }, outdir: "dist" }),
  build({ ...TSSERVER_PLUGIN, outdir: "dist" }),
]);
const bundles = builds.flatMap(({ outputFiles }) => outputFiles);
const files = {
  ...Object.fromEntries(bundles.map((bundle) => [path.relative("dist", bundle.path), bundle.text])),
  "index.d.ts": types,
  "THIRD-PARTY-LICENSES.txt": licencesOf(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
};

for (const [name, limit] of Object.entries(MAX_KB)) {
  const size = Math.ceil(files[name].length / 1000);
  if (size > limit)
    throw new Error(`dist/${name} would be ${size} kB, and its limit is ${limit}. See what it imports.`);
}

mkdirSync("dist/node_modules", { recursive: true });
for (const name of readdirSync("dist"))
  if (!(name in files) && name !== "node_modules") rmSync(`dist/${name}`, { recursive: true });
for (const [name, text] of Object.entries(files))
  writeIfChanged(`dist/${name}`, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });

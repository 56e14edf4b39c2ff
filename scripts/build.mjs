// Builds dist/. Each entry is a bundle of its own, so that a warm call loads a few kilobytes and nothing else.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { COMMON, LIBRARY, LIBRARY_SOURCE } from "./bundle-options.mjs";
import { generate, writeIfChanged } from "./generate.mjs";

const PROGRAMS = {
  lsphost: "packages/cli/src/bin.ts",
  main: "packages/cli/src/main.ts",
  mcp: "packages/cli/src/mcp.ts",
  daemon: "packages/cli/src/daemon.ts",
  spinner: "packages/cli/src/spinner.ts",
  lockfile: "packages/daemon/node_modules/proper-lockfile/index.js",
};

/** An import of another program stays a separate file, loaded when it is needed. */
const separatePrograms = {
  name: "separate-programs",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/spinner\.js$/ }, ({ path: target, resolveDir }) =>
      resolveDir === path.resolve("packages/cli/src")
        ? { path: target.replace(".js", ".cjs"), external: true }
        : undefined,
    );
    // Only a call that starts the daemon takes its lock.
    onResolve({ filter: /^proper-lockfile$/ }, ({ resolveDir }) =>
      resolveDir === path.resolve("packages/daemon/src") ? { path: "./lockfile.cjs", external: true } : undefined,
    );
  },
};

/** The tool list is made from the host's table of actions. Evaluating it here keeps the host out of the MCP program. */
const evaluatedTools = {
  name: "evaluated-tools",
  setup({ onLoad }) {
    onLoad({ filter: /agents[\\/]src[\\/]mcp[\\/]tools\.ts$/ }, async ({ path: file }) => {
      const define = { "import.meta.url": JSON.stringify(import.meta.url) };
      const { outputFiles } = await build({ ...COMMON, entryPoints: [file], format: "cjs", define });
      const module = { exports: {} };
      compileFunction(outputFiles[0].text, ["module", "require"])(module, createRequire(import.meta.url));
      return { contents: JSON.stringify(module.exports), loader: "json" };
    });
  },
};

/** For Node the MCP SDK loads ajv, to check answers to questions that lsphost never asks. For browsers it does not. */
const mcpWithoutAjv = {
  name: "mcp-without-ajv",
  setup({ onResolve }) {
    onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) => ({
      path: path.join(resolveDir, "shimsBrowser.mjs"),
      sideEffects: false,
    }));
  },
};

await generate();
const results = await Promise.all([
  build({
    ...COMMON,
    entryPoints: PROGRAMS,
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    // Whitespace is a third of what a cold start must read. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 300,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl" },
    banner: { js: '"use strict"; const __fileUrl = require("node:url").pathToFileURL(__filename).href;' },
    plugins: [separatePrograms, evaluatedTools, mcpWithoutAjv],
  }),
  build({ ...LIBRARY, entryPoints: { index: LIBRARY_SOURCE }, outdir: "dist" }),
]);
mkdirSync("dist", { recursive: true });
for (const { path: file, text } of results.flatMap(({ outputFiles }) => outputFiles)) {
  writeIfChanged(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
writeDeclarations();
writeLicences();

/** The bundles hold other people's code, whose licences ask to travel with it. */
function writeLicences() {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join(
      "\n\n",
    );
  });
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.join(`\n${"-".repeat(80)}\n`));
}

function writeDeclarations() {
  rmSync("dist/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript-7/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  cpSync("packages/loader/src/generated/validators.d.ts", "dist/types/loader/src/generated/validators.d.ts");
  for (const name of readdirSync("dist/types", { recursive: true }).filter((entry) => entry.endsWith(".d.ts"))) {
    const file = path.join("dist/types", name);
    const relative = (_, from) =>
      `"${path.relative(path.dirname(file), `dist/types/${from}/src/index.js`).replaceAll(path.sep, "/")}"`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@lsphost\/(\w+)"/g, relative));
  }
}

// Each plugin shortens a start. docs/performance.md says by how much.
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { COMMON } from "./options.mjs";

/** These files hold tables that are made from much of lsphost. Evaluating them here keeps that out of small bundles. */
export const evaluatedTables = {
  name: "evaluated-tables",
  setup({ onLoad }) {
    onLoad({ filter: /agents.src.mcp.tools\.ts$|cli.src.places\.ts$/ }, async ({ path: file }) => {
      const define = { "import.meta.url": JSON.stringify(import.meta.url) };
      const { outputFiles } = await build({ ...COMMON, entryPoints: [file], format: "cjs", define });
      const module = { exports: {} };
      const parameters = { module, require: createRequire(import.meta.url), __filename: file };
      compileFunction(outputFiles[0].text, Object.keys(parameters))(...Object.values(parameters));
      return { contents: JSON.stringify(module.exports), loader: "json" };
    });
  },
};

/** For Node the MCP SDK loads ajv, to check answers to questions that lsphost never asks. For browsers it does not. */
export const mcpWithoutAjv = {
  name: "mcp-without-ajv",
  setup({ onResolve }) {
    onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) => ({
      path: path.join(resolveDir, "shimsBrowser.mjs"),
      sideEffects: false,
    }));
  },
};

/** commander loads node:child_process, for subcommands that are programs of their own. lsphost has none. */
export const commanderWithoutChildProcess = {
  name: "commander-without-child-process",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /node_modules.commander./.test(importer) ? { path: "child_process", namespace: "unused" } : undefined,
    );
    onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

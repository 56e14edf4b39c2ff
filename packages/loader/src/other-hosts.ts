// What lsphost reads only because plugins and settings written for other hosts spell it so. lsphost's own layout is
// Claude Code's, with `.lsphost-plugin/` in place of `.claude-plugin/`.

import { isRecord } from "@lsphost/base";
import type { KeyPath, Report } from "./reading/report.js";

/** A host's own folder for the manifest, such as Claude Code's `.claude-plugin`. */
export const HOST_FOLDER: RegExp = /^\..+-plugin$/;

/** Where Copilot CLI looks for a manifest, in its order. */
export const OTHER_MANIFESTS: string[] = [".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json"];

/** Where Copilot CLI looks for a plugin's servers. */
export const OTHER_SERVER_FILES: string[] = ["lsp.json", ".github/lsp.json", "lsp-config/servers.json"];

/** Where marketplace.json lies: for Claude Code in the first, and for Copilot CLI in any. */
export const OTHER_CATALOG_FOLDERS: string[] = [".claude-plugin", ".github/plugin", ".plugin", "."];

/** Parts of a Claude Code plugin that lsphost leaves alone: each one's field in the manifest, and its file or folder. */
export const OTHER_COMPONENTS: Record<string, string> = {
  hooks: "hooks",
  skills: "skills",
  commands: "commands",
  agents: "agents",
  mcpServers: ".mcp.json",
  outputStyles: "outputStyles",
  dependencies: "dependencies",
};

/** Before `PLUGIN_ROOT` and the like: for Syntic, Claude Code and Copilot CLI. */
export const OTHER_VARIABLE_PREFIXES: string[] = ["SYNTIC_", "CLAUDE_", "COPILOT_"];

/** Keys that some published plugins put around their servers. No host documents them. */
export const UNDOCUMENTED_WRAPPERS: string[] = ["servers", "languageServers", "languages"];

const FIELD_NAMES = new Map([
  // Copilot CLI. Its documentation names only the first two.
  ["rootUri", "workspaceFolder"],
  ["requestTimeoutMs", "requestTimeout"],
  ["warmupTimeoutMs", "startupTimeout"],
  ["startupTimeoutMs", "startupTimeout"],
  ["initializationTimeoutMs", "startupTimeout"],
  ["shutdownTimeoutMs", "shutdownTimeout"],
  // Qwen Code
  ["trustRequired", "runsProjectCode"],
  // OpenCode
  ["initialization", "initializationOptions"],
  // coc.nvim
  ["rootPatterns", "rootMarkers"],
  // Neovim, as init_options
  ["initOptions", "initializationOptions"],
]);

/** A server's entry in the schema's spelling, and a way to report on it that points at the fields as they were written. */
export function respell(raw: unknown, report: Report): { entry: unknown; reportAsWritten: Report } {
  if (!isRecord(raw)) return { entry: raw, reportAsWritten: report };
  const entry = Object.fromEntries(Object.entries(raw).map(([key, value]) => [schemaName(key), value]));
  // OpenCode gives the program and its arguments as one array.
  const { command, args = [] } = entry;
  if (Array.isArray(command) && command.length > 0 && Array.isArray(args)) {
    Object.assign(entry, { command: command[0], args: [...command.slice(1), ...args] });
  }
  const written = new Map<unknown, string>(Object.keys(raw).map((key) => [schemaName(key), key]));
  const asWritten = (at: KeyPath): KeyPath => at.map((key, depth) => (depth === 0 ? (written.get(key) ?? key) : key));
  return { entry, reportAsWritten: (severity, at, ...rest) => report(severity, asWritten(at), ...rest) };
}

/** TOML settings are often in snake_case or kebab-case. */
function schemaName(written: string): string {
  const camelCase = written.replace(/(?<=[a-z])[_-]([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return FIELD_NAMES.get(camelCase) ?? camelCase;
}

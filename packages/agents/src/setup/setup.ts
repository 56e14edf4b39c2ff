import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { type Environment, LsphostError, messageOf } from "@lsphost/base";
import { AGENTS, type AgentName } from "../formats/index.js";
import { commandFor } from "./command.js";
import { registerHooks, registerServer, unregisterHooks, unregisterServer } from "./entries.js";
import { JsonDocument } from "./json-document.js";
import { TomlDocument } from "./toml-document.js";

/** Claude Code keeps its history in the file that lists its servers, so this is far above any other settings limit. */
const MAX_FILE_MIB = 64;

const ONLY_AT_STOP = 'For no report after each edit, put this in your lsphost settings: "hook": { "afterEdit": false }';

export interface SetupOptions {
  /** The project whose shared files to change. Without it, the user's own are. */
  project?: string;
  remove?: boolean;
  /** Also register the hooks that run when the agent is about to finish. */
  atStop?: boolean;
  dryRun?: boolean;
  /** The script that this lsphost runs from. */
  script: string;
  pluginDirs: string[];
  env: Environment;
}

export interface SetupResult {
  agent: AgentName;
  dryRun: boolean;
  /** A change describes lsphost's own entry and no other, since these files can hold secrets. */
  files: { path: string; changes: string[] }[];
  notes: string[];
}

/** Adds lsphost's hooks and MCP server to an agent's settings, or takes them out. */
export async function setUp(agent: AgentName, options: SetupOptions): Promise<SetupResult> {
  const { project, remove, dryRun = false, env } = options;
  const absent = options.pluginDirs.find((folder) => !existsSync(folder));
  if (absent && !remove) throw new LsphostError("not_found", `${absent} does not exist. Give a plugin's folder.`);
  const format = AGENTS[agent];
  const files = format.files({ project, home: homedir(), env });
  const { words, isPortable } = commandFor(options);
  // Both files are worked out before either is written, so that a refusal changes nothing.
  const hooks = new JsonDocument(files.hooks, read(files.hooks));
  const ServersDocument = files.mcp.endsWith(".toml") ? TomlDocument : JsonDocument;
  const servers = files.mcp === files.hooks ? hooks : new ServersDocument(files.mcp, read(files.mcp));
  if (remove) {
    unregisterHooks(hooks, agent);
    unregisterServer(servers);
  } else {
    registerHooks(hooks, agent, words, options.atStop);
    registerServer(servers, agent, words);
  }

  const documents = [...new Set([hooks, servers])];
  const changed = documents.filter(({ changes }) => changes.length > 0);
  if (!dryRun) for (const document of changed) await write(document, project === undefined);
  // This succeeds only if the agent's folder holds nothing else.
  if (project && remove && !dryRun && changed.length > 0) await rmdir(path.dirname(files.hooks)).catch(() => {});
  const notes = [
    project && !isPortable && !remove && "The command holds paths of this machine, so do not commit it as it is.",
    changed.length > 0 && !dryRun && !remove && format.nextStep,
    options.atStop && !remove && ONLY_AT_STOP,
  ];
  return {
    agent,
    dryRun,
    files: documents.map(({ file, changes }) => ({ path: file, changes })),
    notes: notes.filter((note) => typeof note === "string"),
  };
}

function read(file: string): string {
  try {
    if (!existsSync(file)) return "";
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_FILE_MIB * 2 ** 20)
      throw new Error(`it must be a file of at most ${MAX_FILE_MIB} MiB`);
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    const remedy = "Check that it is readable and saved as UTF-8. Nothing was changed.";
    throw new LsphostError("refused", `Cannot read ${file}: ${messageOf(error)}. ${remedy}`);
  }
}

async function write({ file, text, isEmpty }: JsonDocument | TomlDocument, isPrivate: boolean): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    if (isEmpty && !lstatSync(file).isSymbolicLink()) return rmSync(file);
    mkdirSync(path.dirname(file), { recursive: true });
    // An agent may later store a login in a file that starts here. One that exists keeps its mode.
    await writeFileAtomic(file, text, isPrivate && !existsSync(file) ? { mode: 0o600 } : {});
  } catch (error) {
    throw new LsphostError("refused", `Cannot write ${file}: ${messageOf(error)}. Correct that, and run this again.`);
  }
}

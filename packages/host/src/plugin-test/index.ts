import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import {
  didYouMean,
  FileTypes,
  LsphostError,
  loadPlugins,
  type Plugin,
  pluginFoldersIn,
  type ServerSpec,
  type UserFolders,
  userFolders,
} from "@lsphost/loader";
import { place, projectFolders, rootAmong } from "../servers/placement.js";
import { realPath } from "../workspace/root.js";
import { type Call, Workspace } from "../workspace/workspace.js";
import type { PluginTestReport, ServerTest } from "./report.js";
import { markedLines } from "./samples.js";
import { testServer } from "./server.js";

export interface PluginTestOptions {
  /** Test this server alone, whether or not its `when` holds. */
  server?: string;
  /** Log every protocol message. */
  trace?: boolean;
}

/** Starts each server of a plugin, given by folder or by name, in a temporary copy of its `samples/`. */
export async function testPlugin(given: string, options: PluginTestOptions = {}): Promise<PluginTestReport> {
  const plugin = findPlugin(given, userFolders());
  const names = plugin.servers.map(({ name }) => name);
  if (options.server !== undefined && !names.includes(options.server)) {
    const next = didYouMean(options.server, names) ?? `It has: ${names.join(", ")}.`;
    throw new LsphostError("not_found", `${plugin.name} has no server called "${options.server}". ${next}`);
  }
  const servers: ServerTest[] = [];
  for (const spec of plugin.servers.filter(({ name }) => name === (options.server ?? name))) {
    servers.push(await inCopyOfSamples(plugin, (call) => testIn(call, spec, options)));
  }
  const problems = [...plugin.problems];
  if (names.length === 0) {
    const [message, remedy] = ["The plugin has no server to start.", "Declare one in .lsp.json."];
    problems.push({ severity: "error", file: plugin.root, line: 1, column: 1, message, remedy });
  }
  const outcomes = servers.map(({ outcome }) => outcome);
  const isSound = problems.every(({ severity }) => severity !== "error");
  const ok = isSound && outcomes.includes("passed") && !outcomes.includes("failed");
  return { plugin: plugin.name, ok, servers, problems };
}

function findPlugin(given: string, folders: UserFolders): Plugin {
  const root = realPath(path.resolve(given));
  const named = loadPlugins([], folders).find((plugin) =>
    existsSync(root) ? plugin.root === root : plugin.name === given || plugin.id === given,
  );
  if (named) return named;
  const [first, ...others] = pluginFoldersIn(root);
  if (first === root && others.length === 0) return loadPlugins([root], folders)[0] as Plugin;
  const next = first ? `Give one of those inside it, such as ${first}.` : "Create one with: lsphost plugin init";
  throw new LsphostError("bad_input", `${root} is not a plugin. ${next}`);
}

/** Servers write into their project, and the test edits it, so each server gets a copy of its own. */
async function inCopyOfSamples<T>(plugin: Plugin, work: (call: Call) => Promise<T>): Promise<T> {
  const scratch = realPath(mkdtempSync(path.join(tmpdir(), "lsphost-plugin-test-")));
  const [samples, root] = [path.join(plugin.root, "samples"), path.join(scratch, "samples")];
  let workspace: Workspace | undefined;
  try {
    if (existsSync(samples)) cpSync(samples, root, { recursive: true, dereference: true });
    else mkdirSync(root);
    const pluginDirs = plugin.origin === "plugin-dir" ? [plugin.root] : [];
    workspace = new Workspace(root, pluginDirs, { ...userFolders(), logs: path.join(scratch, "logs") });
    return await work({ workspace, caller: "plugin test", env: { ...process.env } });
  } finally {
    await workspace?.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function testIn(call: Call, declared: ServerSpec, options: PluginTestOptions): Promise<ServerTest> {
  const { workspace } = call;
  const { name, pluginRoot, origin } = declared;
  const untested = (outcome: ServerTest["outcome"], reason: string): ServerTest => ({
    name,
    outcome,
    actions: [],
    samples: [],
    reason,
  });
  // The user's settings apply, as they would in a project.
  const spec = workspace.config.servers.find((other) => other.name === name && other.pluginRoot === pluginRoot);
  if (!spec) return untested("skipped", "It is disabled. See: lsphost plugin list, and your settings.");

  const types = new FileTypes([spec]);
  const files = workspace.tree.files().filter((file) => types.claimsOn(file).length > 0);
  const leading = files.find((file) => markedLines(file).length > 0) ?? files[0];
  const folder = leading ? path.dirname(leading) : workspace.root;
  if (leading && !options.server && !workspace.router.siteOf(spec, folder)) {
    return untested("skipped", `Its "when" does not hold in samples/. To start it anyway, add: --server ${name}`);
  }
  const above = projectFolders(workspace, folder);
  const placed = place(workspace, spec, rootAmong(workspace, spec, above), above, call.env);
  // Bundled servers are alternatives, of which one is enough.
  if (!("key" in placed))
    return untested(origin === "bundled" && !options.server ? "skipped" : "failed", placed.reason);
  workspace.pool.trace(options.trace ?? false);
  return testServer(call, placed, files, path.join(userFolders().logs, "plugin-test"));
}

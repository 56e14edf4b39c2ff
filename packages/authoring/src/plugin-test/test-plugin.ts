import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { didYouMean, LsphostError, realPath, userFolders } from "@lsphost/base";
import { ServerTrial, type TrialSetup } from "@lsphost/host";
import type { Plugin, ServerSpec } from "@lsphost/loader";
import type { PluginTestReport, ServerTest } from "./report.js";
import { markedLines } from "./samples.js";
import { testServer } from "./test-server.js";

export interface PluginTestOptions {
  /** Test this server alone, whether or not its `when` holds. */
  server?: string;
  /** Log every protocol message. */
  trace?: boolean;
}

/** Starts each server of a plugin in a temporary copy of its `samples/`. */
export async function testPlugin(plugin: Plugin, options: PluginTestOptions = {}): Promise<PluginTestReport> {
  const names = plugin.servers.map(({ name }) => name);
  if (options.server !== undefined && !names.includes(options.server)) {
    const next = didYouMean(options.server, names) ?? `It has: ${names.join(", ")}.`;
    throw new LsphostError("not_found", `${plugin.name} has no server called "${options.server}". ${next}`);
  }
  const servers: ServerTest[] = [];
  for (const spec of plugin.servers.filter(({ name }) => name === (options.server ?? name))) {
    servers.push(await inCopyOfSamples(plugin, (setup, root) => testIn(setup, root, spec, options)));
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

/** Servers write into their project, and the test edits it, so each server gets a copy of its own. */
async function inCopyOfSamples<T>(plugin: Plugin, work: (setup: TrialSetup, root: string) => Promise<T>): Promise<T> {
  const scratch = realPath(mkdtempSync(path.join(tmpdir(), "lsphost-plugin-test-")));
  const [samples, root] = [path.join(plugin.root, "samples"), path.join(scratch, "samples")];
  try {
    if (existsSync(samples)) cpSync(samples, root, { recursive: true, dereference: true });
    else mkdirSync(root);
    const pluginDirs = plugin.origin === "plugin-dir" ? [plugin.root] : [];
    const folders = { ...userFolders(), logs: path.join(scratch, "logs") };
    return await ServerTrial.within(root, pluginDirs, folders, (setup) => work(setup, root));
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function testIn(
  setup: TrialSetup,
  root: string,
  declared: ServerSpec,
  options: PluginTestOptions,
): Promise<ServerTest> {
  const { name, pluginRoot, origin } = declared;
  const untested = (outcome: ServerTest["outcome"], reason: string): ServerTest => ({
    name,
    outcome,
    actions: [],
    samples: [],
    reason,
  });
  // The user's settings apply, as they would in a project.
  const spec = setup.servers.find((other) => other.name === name && other.pluginRoot === pluginRoot);
  if (!spec) return untested("skipped", "It is disabled. See: lsphost plugin list, and your settings.");

  const files = setup.filesOf(spec);
  const leading = files.find((file) => markedLines(file).length > 0) ?? files[0];
  const folder = leading ? path.dirname(leading) : root;
  if (leading && !options.server && !setup.appliesIn(spec, folder))
    return untested("skipped", `Its "when" does not hold in samples/. To start it anyway, add: --server ${name}`);
  const trial = setup.place(spec, folder);
  // Bundled servers are alternatives, of which one is enough.
  if (typeof trial === "string") return untested(origin === "bundled" && !options.server ? "skipped" : "failed", trial);
  trial.log.tracing = options.trace ?? false;
  return testServer(trial, spec, root, files);
}

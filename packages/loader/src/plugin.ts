import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { type Report, readDataFile, within } from "./data-file.js";
import { messageOf, type Problem } from "./errors.js";
import type { Manifest, OptionDeclaration } from "./generated/plugin.js";
import { validateManifest } from "./generated/validators.js";
import { isInside, safeName, type UserFolders, VERSION } from "./locations.js";
import { isRecord } from "./records.js";
import { checkSchema } from "./schema-errors.js";
import { type Origin, readServer, type ServerSource, type ServerSpec } from "./server-spec.js";
import type { OptionValue } from "./user-state.js";
import { optionsUsedBy } from "./variables.js";

export const OWN_MANIFEST = ".lsphost-plugin/plugin.json";
export const OTHER_MANIFESTS: string[] = [".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json"];
export const SERVER_FILES: string[] = [".lsp.json", "lsp.json", ".github/lsp.json", "lsp-config/servers.json"];
const UNDOCUMENTED_WRAPPERS = ["servers", "languageServers", "languages"];
const OTHER_COMPONENTS = ["hooks", "skills", "commands", "agents", "mcpServers", "outputStyles"];

export interface Plugin {
  /** `name@marketplace` when installed, else the name. Options and the data folder are kept under it. */
  id: string;
  name: string;
  version?: string;
  description?: string;
  root: string;
  manifestFile?: string;
  origin: Origin;
  enabled: boolean;
  userConfig: Record<string, OptionDeclaration>;
  servers: ServerSpec[];
  /** Components meant for other hosts, such as hooks and skills. */
  ignored: string[];
  problems: Problem[];
  /** The files whose change, creation or removal alters this plugin. */
  inputs: string[];
}

export interface PluginContext {
  origin: Origin;
  folders: UserFolders;
  /** The values that the user set, by plugin id. */
  optionValues?: Record<string, Record<string, OptionValue>>;
  id?: string;
  /** A marketplace entry, to stand in for a manifest or servers that the folder lacks. */
  entry?: Record<string, unknown>;
}

/** Reads one plugin folder. It never throws: what is wrong is in `problems`, and what is sound still loads. */
export function readPlugin(root: string, context: PluginContext): Plugin {
  const problems: Problem[] = [];
  const reportOnFolder: Report = (severity, _, message, remedy) => {
    problems.push({ severity, file: root, line: 1, column: 1, message, remedy });
  };
  let names: string[] = [];
  try {
    names = readdirSync(root);
  } catch (error) {
    reportOnFolder("error", [], `Cannot read the plugin's folder: ${messageOf(error)}.`, "Check the path.");
  }
  const present = (file: string): boolean =>
    names.includes(file.split("/")[0] ?? "") && existsSync(path.join(root, file));
  const hostManifests = names.filter((name) => /^\..+-plugin$/.test(name)).map((name) => `${name}/plugin.json`);
  const manifests = [OWN_MANIFEST, ...hostManifests.sort(), ...OTHER_MANIFESTS];
  const manifestFile = manifests.filter(present).map((file) => path.join(root, file))[0];
  const data = manifestFile ? readDataFile(manifestFile, problems) : undefined;
  const report = data?.report ?? reportOnFolder;
  const manifest = soundFields((manifestFile ? data?.value : context.entry) ?? {}, report);

  const name = manifest.name ?? path.basename(root);
  const id = context.id ?? name;
  const plugin: Plugin = {
    id,
    name,
    version: manifest.version,
    description: manifest.description,
    root,
    manifestFile,
    origin: context.origin,
    enabled: true,
    userConfig: manifest.userConfig ?? {},
    servers: [],
    ignored: OTHER_COMPONENTS.filter(
      (kind) => kind in manifest || names.includes(kind === "mcpServers" ? ".mcp.json" : kind),
    ),
    problems,
    inputs: [".", ...manifests, ...SERVER_FILES].map((file) => path.join(root, file)),
  };
  if (!suitsThisVersion(manifest.engines?.lsphost, report)) return plugin;

  const declarations = new Declarations(plugin);
  for (const file of SERVER_FILES.filter(present)) declarations.addFile(path.join(root, file));
  declarations.add(manifest.lspServers, within(report, "lspServers"));
  if (declarations.byName.size === 0 && manifestFile) declarations.add(context.entry?.lspServers, reportOnFolder);

  const source = sourceOf(plugin, context);
  for (const [serverName, { raw, report }] of declarations.byName) {
    const spec = readServer(serverName, raw, source, report);
    if (spec && hasItsOptions(spec, plugin, report)) plugin.servers.push(spec);
  }
  return plugin;
}

export function pluginDataFolder(folders: UserFolders, id: string): string {
  return path.join(folders.data, "plugin-data", safeName(id));
}

/** Collects raw server entries; a later one replaces an earlier one of the same name. */
class Declarations {
  readonly byName = new Map<string, { raw: unknown; report: Report }>();
  private readonly files = new Set<string>();

  constructor(private readonly plugin: Plugin) {}

  add(declared: unknown, report: Report): void {
    if (Array.isArray(declared)) {
      for (const [index, item] of declared.entries()) this.add(item, within(report, index));
    } else if (isRecord(declared)) {
      this.addMap(declared, report);
    } else if (typeof declared === "string") {
      const { root, inputs } = this.plugin;
      const file = path.resolve(root, declared);
      inputs.push(file);
      if (existsSync(file) && isInside(realpathSync(root), realpathSync(file))) this.addFile(file);
      else report("error", [], `"${declared}" is not a file inside the plugin.`, 'Give a path such as "./.lsp.json".');
    } else if (declared !== undefined) {
      report("error", [], '"lspServers" holds neither a path nor a map of servers.', "Remove that item.");
    }
  }

  addFile(file: string): void {
    if (this.files.has(file)) return;
    this.files.add(file);
    const data = readDataFile(file, this.plugin.problems);
    if (data) this.addMap(data.value, data.report);
  }

  private addMap(map: Record<string, unknown>, report: Report): void {
    for (const [name, raw] of Object.entries(map)) {
      if (name === "$schema") continue;
      const isWrapper = isRecord(raw) && !("command" in raw);
      if (isWrapper && name === "lspServers") {
        this.addMap(raw, within(report, name));
      } else if (isWrapper && UNDOCUMENTED_WRAPPERS.includes(name)) {
        report("warning", [name], `Other hosts do not read servers inside "${name}".`, "Move them to the top level.");
        this.addMap(raw, within(report, name));
      } else {
        this.byName.set(name, { raw, report: within(report, name) });
      }
    }
  }
}

/** The manifest without the fields that break its schema. */
function soundFields(raw: Record<string, unknown>, report: Report): Manifest {
  const broken = new Set<unknown>();
  checkSchema(validateManifest, raw, "the manifest", (severity, at, message, remedy) => {
    if (severity === "error") broken.add(at[0]);
    report(severity, at, message, remedy);
  });
  return Object.fromEntries(Object.entries(raw).filter(([field]) => !broken.has(field)));
}

function suitsThisVersion(range: string | undefined, report: Report): boolean {
  if (range === undefined || satisfies(VERSION, range, { includePrerelease: true })) return true;
  const at = ["engines", "lsphost"];
  if (validRange(range)) report("error", at, `The plugin needs lsphost ${range}; this is ${VERSION}.`, "Upgrade one.");
  else report("error", at, `"${range}" is not a semver range.`, `Write, for example, ">=${VERSION}".`);
  return false;
}

function sourceOf(plugin: Plugin, { folders, optionValues }: PluginContext): ServerSource {
  const options: Record<string, OptionValue> = {};
  const secrets: string[] = [];
  for (const [key, declaration] of Object.entries(plugin.userConfig)) {
    const value = optionValues?.[plugin.id]?.[key] ?? declaration.default ?? (declaration.required ? undefined : "");
    if (value === undefined) continue;
    options[key] = value;
    if (declaration.sensitive) secrets.push(...[value].flat().map(String));
  }
  const pluginData = pluginDataFolder(folders, plugin.id);
  return { origin: plugin.origin, plugin: plugin.name, pluginRoot: plugin.root, pluginData, options, secrets };
}

function hasItsOptions(spec: ServerSpec, plugin: Plugin, report: Report): boolean {
  let complete = true;
  for (const key of optionsUsedBy(spec).filter((used) => !Object.hasOwn(spec.options, used))) {
    const declaration = plugin.userConfig[key];
    if (declaration) {
      complete = false;
      const command = `lsphost plugin configure ${plugin.name} ${key}${declaration.sensitive ? "" : "=VALUE"}`;
      report("warning", [], `Server "${spec.name}" is skipped until option "${key}" is set.`, `Run: ${command}`);
    } else {
      report("warning", [], `\${user_config.${key}} stays as written.`, `Declare "${key}" under "userConfig".`);
    }
  }
  return complete;
}

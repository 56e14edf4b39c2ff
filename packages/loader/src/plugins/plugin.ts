import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { messageOf, PACKAGE_ROOT, type Problem, safeName, type UserFolders, VERSION } from "@lsphost/base";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import type { Manifest, OptionDeclaration } from "../generated/plugin.js";
import { validateManifest } from "../generated/validators.js";
import { type Report, readDataFile, within } from "../reading/data-file.js";
import { checkSchema } from "../reading/schema-errors.js";
import { type Origin, readServer, type ServerSource, type ServerSpec, withKnownFileTypes } from "../servers/spec.js";
import { readThroughCache } from "./cache.js";
import { Declarations } from "./declarations.js";
import { type ChosenOptions, hasItsOptions, resolveOptions } from "./options.js";

const BUNDLED_PLUGINS = path.join(PACKAGE_ROOT, "plugins");

export const OWN_MANIFEST = ".lsphost-plugin/plugin.json";
export const OTHER_MANIFESTS: string[] = [".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json"];
export const SERVER_FILES: string[] = [".lsp.json", "lsp.json", ".github/lsp.json", "lsp-config/servers.json"];
const OTHER_COMPONENTS = ["hooks", "skills", "commands", "agents", "mcpServers", "outputStyles", "dependencies"];

let knownServers: ServerSpec[] | undefined;

export interface Plugin {
  /** `name@marketplace` when installed, else the name. Options and the data folder are kept under it. */
  id: string;
  name: string;
  version?: string;
  description?: string;
  keywords: string[];
  root: string;
  manifestFile?: string;
  origin: Origin;
  enabled: boolean;
  /** Whether it starts out enabled when it is installed. */
  defaultEnabled: boolean;
  userConfig: Record<string, OptionDeclaration>;
  servers: ServerSpec[];
  /** Sound servers that are skipped until a required option is set. */
  waiting: ServerSpec[];
  /** Components meant for other hosts, such as hooks and skills. */
  ignored: string[];
  problems: Problem[];
  /** The files whose change, creation or removal alters this plugin, relative to `root`. */
  inputs: string[];
}

export interface PluginContext {
  origin: Origin;
  folders: UserFolders;
  /** The values that the user set, by plugin id. */
  chosen?: (id: string) => ChosenOptions;
  /** Its marketplace and its name there, which beats the one in its manifest. */
  listing?: { name: string; marketplace: string };
  /** A marketplace entry, to stand in for a manifest or servers that the folder lacks. */
  entry?: Record<string, unknown>;
  /** Where faults in that entry are reported, while its file is at hand. */
  reportOnEntry?: Report;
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
    const remedy = context.listing ? `Run: lsphost plugin install ${pluginId(context.listing)}` : "Check the path.";
    reportOnFolder("error", [], `Cannot read the plugin's folder: ${messageOf(error)}.`, remedy);
  }
  const present = (file: string): boolean =>
    names.includes(file) || (names.some((name) => file.startsWith(`${name}/`)) && existsSync(path.join(root, file)));
  const hostManifests = names.filter((name) => /^\..+-plugin$/.test(name)).map((name) => `${name}/plugin.json`);
  const manifests = [OWN_MANIFEST, ...hostManifests.sort(), ...OTHER_MANIFESTS];
  const manifestName = manifests.find(present);
  const manifestFile = manifestName && path.join(root, manifestName);
  const data = manifestFile ? readDataFile(manifestFile, problems) : undefined;
  const { listing, reportOnEntry = reportOnFolder } = context;
  const report = data?.report ?? reportOnEntry;
  const entry = context.entry ? soundFields(context.entry, reportOnEntry) : {};
  const manifest = data ? { ...entry, lspServers: undefined, ...soundFields(data.value, report) } : entry;

  const name = listing?.name ?? manifest.name ?? path.basename(root);
  const id = listing ? pluginId(listing) : name;
  const plugin: Plugin = {
    id,
    name,
    version: manifest.version,
    description: manifest.description,
    keywords: manifest.keywords ?? [],
    root,
    manifestFile,
    origin: context.origin,
    enabled: true,
    defaultEnabled: manifest.defaultEnabled ?? true,
    userConfig: manifest.userConfig ?? {},
    servers: [],
    waiting: [],
    ignored: OTHER_COMPONENTS.filter(
      (kind) => kind in manifest || names.includes(kind === "mcpServers" ? ".mcp.json" : kind),
    ),
    problems,
    inputs: [".", ...manifests, ...SERVER_FILES],
  };
  if (!suitsThisVersion(manifest.engines?.lsphost, report)) return plugin;

  const declarations = new Declarations(plugin);
  for (const file of SERVER_FILES.filter(present)) declarations.addFile(path.join(root, file));
  declarations.add(manifest.lspServers, within(report, "lspServers"));
  if (declarations.byName.size === 0 && data) declarations.add(entry.lspServers, within(reportOnEntry, "lspServers"));

  const source: ServerSource = {
    origin: context.origin,
    plugin: name,
    pluginRoot: root,
    pluginData: pluginDataFolder(context.folders, id),
    ...resolveOptions(plugin, context.chosen?.(id), within(report, "userConfig")),
  };
  const catalogue = (): ServerSpec[] => (context.origin === "bundled" ? [] : bundledServers(context.folders));
  for (const [serverName, { raw, report }] of declarations.byName) {
    const spec = readServer(serverName, withKnownFileTypes(raw, catalogue, report), source, report);
    if (spec) (hasItsOptions(spec, plugin, report) ? plugin.servers : plugin.waiting).push(spec);
  }
  return plugin;
}

export function bundledPlugins(folders: UserFolders, chosen?: PluginContext["chosen"]): Plugin[] {
  const roots = readdirSync(BUNDLED_PLUGINS, { withFileTypes: true })
    .filter((child) => child.isDirectory() && !child.name.startsWith("."))
    .map((child) => path.join(BUNDLED_PLUGINS, child.name));
  return readThroughCache("bundled", roots, folders, (root) =>
    readPlugin(root, { origin: "bundled", folders, chosen }),
  );
}

export function pluginId({ name, marketplace }: { name: string; marketplace: string }): string {
  return `${name}@${marketplace}`;
}

export function pluginDataFolder(folders: UserFolders, id: string): string {
  // The digest keeps apart the ids that would otherwise get one name, such as "a.b" and "A-b".
  const name = /^[a-z0-9@-]{1,100}$/.test(id)
    ? id
    : `${safeName(id).slice(0, 60)}.${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
  return path.join(folders.data, "plugin-data", name);
}

function bundledServers(folders: UserFolders): ServerSpec[] {
  knownServers ??= bundledPlugins(folders).flatMap(({ servers }) => servers);
  return knownServers;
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

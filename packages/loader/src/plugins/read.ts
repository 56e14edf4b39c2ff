import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { messageOf, PACKAGE_ROOT, type Problem, type UserFolders } from "@lsphost/base";
import type { Manifest } from "../generated/plugin.js";
import { OTHER_COMPONENTS } from "../other-hosts.js";
import { readDataFile } from "../reading/data-file.js";
import { type Report, reportOnWhole, skippingServer, within } from "../reading/report.js";
import { withKnownFileTypes } from "../servers/defaults.js";
import { type Origin, readServer, type ServerSource, type ServerSpec } from "../servers/spec.js";
import { readThroughCache } from "./cache.js";
import { Declarations } from "./declarations.js";
import { manifestPlaces, SERVER_FILES, suitsThisVersion, validFields } from "./manifest.js";
import { type ChosenOptions, hasItsOptions, resolveOptions } from "./options.js";
import { type Plugin, pluginDataFolder, pluginId } from "./plugin.js";

const BUNDLED_PLUGINS = path.join(PACKAGE_ROOT, "plugins");

let knownBundledServers: ServerSpec[] | undefined;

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

/** A plugin's folder, and what its manifest and its marketplace entry say. */
interface PluginFolder {
  root: string;
  /** Of the files and folders directly inside it. */
  names: string[];
  manifestFile?: string;
  /** The manifest's fields, laid over the entry's. */
  manifest: Manifest;
  report: Report;
  /** The entry's servers, for a plugin whose own files declare none. */
  serversOfEntry: Manifest["lspServers"];
  reportOnEntry: Report;
}

/** Reads one plugin folder. It never throws: what is wrong is in `problems`, and what is sound still loads. */
export function readPlugin(root: string, context: PluginContext): Plugin {
  const problems: Problem[] = [];
  const folder = readFolder(root, context, problems);
  const { names, manifest, manifestFile } = folder;
  const name = context.listing?.name ?? manifest.name ?? path.basename(root);
  const otherComponents = Object.entries(OTHER_COMPONENTS).filter(
    ([field, file]) => field in manifest || names.includes(file),
  );
  const plugin: Plugin = {
    id: context.listing ? pluginId(context.listing) : name,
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
    ignored: otherComponents.map(([field]) => field),
    problems,
    inputs: [".", ...manifestPlaces(names), ...SERVER_FILES],
  };
  if (suitsThisVersion(manifest.engines?.lsphost, skippingServer(folder.report))) addServers(plugin, folder, context);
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

function readFolder(root: string, context: PluginContext, problems: Problem[]): PluginFolder {
  const { listing, reportOnEntry = reportOnWhole(root, problems) } = context;
  let names: string[] = [];
  try {
    names = readdirSync(root);
  } catch (error) {
    const remedy = listing ? `Run: lsphost plugin install ${pluginId(listing)}` : "Check the path.";
    reportOnWhole(root, problems)(
      "error",
      [],
      `Cannot read the plugin's folder: ${messageOf(error)}.`,
      remedy,
      "unreadable",
    );
  }
  const manifestName = manifestPlaces(names).find((file) => holds({ root, names }, file));
  const manifestFile = manifestName && path.join(root, manifestName);
  const data = manifestFile ? readDataFile(manifestFile, problems) : undefined;
  const { lspServers: serversOfEntry, ...entry } = context.entry ? validFields(context.entry, reportOnEntry) : {};
  const manifest = data
    ? { ...entry, ...validFields(data.value, data.report) }
    : { ...entry, lspServers: serversOfEntry };
  const report = data?.report ?? reportOnEntry;
  return { root, names, manifestFile, manifest, report, serversOfEntry: data && serversOfEntry, reportOnEntry };
}

function addServers(plugin: Plugin, folder: PluginFolder, { origin, folders, chosen }: PluginContext): void {
  const declarations = new Declarations(plugin);
  const addList = (servers: unknown, report: Report): void =>
    declarations.add(servers, skippingServer(within(report, "lspServers")));
  for (const file of SERVER_FILES) if (holds(folder, file)) declarations.addFile(path.join(plugin.root, file));
  addList(folder.manifest.lspServers, folder.report);
  if (declarations.byName.size === 0) addList(folder.serversOfEntry, folder.reportOnEntry);

  const source: ServerSource = {
    origin,
    plugin: plugin.name,
    pluginRoot: plugin.root,
    pluginData: pluginDataFolder(folders, plugin.id),
    ...resolveOptions(plugin, chosen?.(plugin.id), within(folder.report, "userConfig")),
  };
  const bundled = (): ServerSpec[] => (origin === "bundled" ? [] : bundledServers(folders));
  for (const [name, { raw, report }] of declarations.byName) {
    const spec = readServer(name, withKnownFileTypes(raw, bundled, report), source, report);
    if (spec) (hasItsOptions(spec, plugin, report) ? plugin.servers : plugin.waiting).push(spec);
  }
}

/** Asks the disk only about a file in a subfolder that exists. */
function holds({ root, names }: Pick<PluginFolder, "root" | "names">, file: string): boolean {
  return (
    names.includes(file) || (names.some((name) => file.startsWith(`${name}/`)) && existsSync(path.join(root, file)))
  );
}

function bundledServers(folders: UserFolders): ServerSpec[] {
  knownBundledServers ??= bundledPlugins(folders).flatMap(({ servers }) => servers);
  return knownBundledServers;
}

import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { deepMerge, isRecord, type Problem, resolveUserPath, type UserFolders } from "@lsphost/base";
import type { ServerEntry } from "../generated/lsp.js";
import type { SettingsFile } from "../generated/settings.js";
import { validateSettings } from "../generated/validators.js";
import { type DataFile, type Report, readDataFile, within } from "../reading/data-file.js";
import { checkSchema } from "../reading/schema-errors.js";
import { respell } from "../servers/spec.js";
import { trustedProjects } from "../user-state.js";

export interface Settings {
  off: boolean;
  timeouts: Required<NonNullable<SettingsFile["timeouts"]>>;
  maxServers: number;
  hook: Required<NonNullable<SettingsFile["hook"]>>;
}

/** A change to the server or language called `key`, or a new server of that name. */
export interface Override {
  key: string;
  fields: Partial<ServerEntry> & { disabled?: boolean; languageId?: string; passEnv?: string[] };
  report: Report;
}

export interface LoadedSettings {
  settings: Settings;
  /** Weakest first. */
  overrides: Override[];
  trusted: boolean;
  /** What `trust` records: the digest of the project's settings files, which may be none. */
  digest: string;
  projectFiles: string[];
  problems: Problem[];
}

const DEFAULTS: Settings = {
  off: false,
  timeouts: {
    startup: 30_000,
    request: 30_000,
    diagnostics: 5000,
    check: 120_000,
    hook: 3000,
    hookLoading: 15_000,
    serverIdle: 600_000,
    daemonIdle: 900_000,
  },
  maxServers: 8,
  hook: { severity: "warning", scope: "project" },
};

export function settingsFiles(workspace: string, folders: UserFolders): { personal: string[]; project: string[] } {
  const both = (stem: string): string[] => [`${stem}.json`, `${stem}.toml`];
  return { personal: both(path.join(folders.config, "config")), project: both(path.join(workspace, ".lsphost")) };
}

/** Layers, weakest first: personal settings, the project's shared file, personal settings for this project. */
export function loadSettings(workspace: string, folders: UserFolders): LoadedSettings {
  const problems: Problem[] = [];
  const read = (files: string[]): DataFile[] => files.flatMap((file) => readDataFile(file, problems) ?? []);
  const files = settingsFiles(workspace, folders);
  const projectFiles = files.project.filter(existsSync);
  const personal = read(files.personal.filter(existsSync));
  const project = read(projectFiles);
  const digest = createHash("sha256")
    .update(JSON.stringify(project.map(({ text }) => text)))
    .digest("hex");
  const trusted = trustedProjects(folders).read().projects[workspace] === digest;
  const loaded: LoadedSettings = { settings: DEFAULTS, overrides: [], trusted, digest, projectFiles, problems };

  for (const { value, report } of personal) addLayer(loaded, value, report);
  for (const { value, report } of project) {
    if ("projects" in value)
      report("warning", ["projects"], '"projects" is not read here.', "Move it to your own settings.");
    addLayer(loaded, trusted ? value : onlyDisabling(value, report), report);
  }
  for (const { value, report } of personal) {
    for (const [folder, layer] of Object.entries(isRecord(value.projects) ? value.projects : {})) {
      const full = resolveUserPath(folders.config, folder);
      if (existsSync(full) && realpathSync.native(full) === workspace && isRecord(layer)) {
        addLayer(loaded, layer, within(report, "projects", folder));
      }
    }
  }
  return loaded;
}

/** Each part is validated alone, so that one mistake does not discard the rest. */
function addLayer(loaded: LoadedSettings, layer: Record<string, unknown>, report: Report): void {
  for (const [section, value] of Object.entries(layer)) {
    if (section === "lsp" && isRecord(value)) {
      for (const [key, raw] of Object.entries(value)) {
        if (key !== "servers" || !Array.isArray(raw)) addOverride(loaded, key, raw, within(report, "lsp", key));
        else for (const [index, item] of raw.entries()) addListed(loaded, item, within(report, "lsp", key, index));
      }
    } else if (checkSchema(validateSettings, { [section]: value }, "the settings", report) || section === "projects") {
      if (section === "lsp") loaded.settings = { ...loaded.settings, off: value === "off" };
      else if (section in DEFAULTS && section !== "off")
        loaded.settings = deepMerge(loaded.settings, { [section]: value });
    }
  }
}

function addListed(loaded: LoadedSettings, raw: unknown, report: Report): void {
  if (isRecord(raw) && typeof raw.name === "string") addOverride(loaded, raw.name, raw, report);
  else report("error", [], "A server in the list has no name.", 'Add "name".');
}

function addOverride(loaded: LoadedSettings, key: string, raw: unknown, report: Report): void {
  const { entry, reportAsWritten } = respell(raw, report);
  const reportOnEntry: Report = (severity, at, ...words) => reportAsWritten(severity, at.slice(2), ...words);
  if (checkSchema(validateSettings, { lsp: { [key]: entry } }, "the settings", reportOnEntry)) {
    loaded.overrides.push({ key, fields: entry as Override["fields"], report });
  }
}

/** What an untrusted project may say. The rest is reported. */
function onlyDisabling(layer: Record<string, unknown>, report: Report): Record<string, unknown> {
  const withhold = (...at: string[]): void =>
    report(
      "warning",
      at,
      `"${at.join(".")}" is ignored: this project is not trusted.`,
      "Read the file, then run: lsphost trust",
    );
  for (const [section, value] of Object.entries(layer)) {
    if (section !== "$schema" && (section !== "lsp" || !(isRecord(value) || value === "off"))) withhold(section);
  }
  if (!isRecord(layer.lsp)) return layer.lsp === "off" ? { lsp: "off" } : {};
  const disabled = Object.entries(layer.lsp).filter(([key, raw]) => {
    const disables = isRecord(raw) && raw.disabled === true;
    if (!disables || Object.keys(raw).length > 1) withhold("lsp", key);
    return disables;
  });
  return { lsp: Object.fromEntries(disabled.map(([key]) => [key, { disabled: true }])) };
}

import { deepMerge, isRecord } from "@lsphost/base";
import type { ServerEntry } from "../generated/lsp.js";
import type { SettingsFile } from "../generated/settings.js";
import { validateSettings } from "../generated/validators.js";
import { respell } from "../other-hosts.js";
import { type Report, skippingServer, within } from "../reading/report.js";
import { checkSchema } from "../reading/schema-errors.js";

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

/** One part of a settings file that applies as a whole, as written. */
export interface Layer {
  value: Record<string, unknown>;
  report: Report;
}

/** What layers say, once they are validated. */
export interface MergedSettings {
  settings: Settings;
  /** Weakest first. */
  overrides: Override[];
}

/** Each entry is tried against every server, so the time grows with the square of their number. */
const MAX_ENTRIES = 500;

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
  hook: { severity: "warning", scope: "project", afterEdit: true },
};

/** Later layers win. Each part is validated alone, so that one mistake does not discard the rest. */
export function mergeLayers(layers: Layer[]): MergedSettings {
  let settings = DEFAULTS;
  const overrides: Override[] = [];
  for (const { value: layer, report } of layers) {
    for (const [section, value] of Object.entries(layer)) {
      if (section === "lsp" && isRecord(value))
        overrides.push(...overridesIn(value, skippingServer(within(report, "lsp"))));
      else settings = withSection(settings, section, value, report);
    }
  }
  return { settings, overrides };
}

function withSection(settings: Settings, section: string, value: unknown, report: Report): Settings {
  const mayHoldServers = section === "lsp" || (section === "projects" && !isRecord(value));
  const reportOnSection = mayHoldServers ? skippingServer(report) : report;
  if (!checkSchema(validateSettings, { [section]: value }, "the settings", reportOnSection)) return settings;
  if (section === "lsp") return { ...settings, off: value === "off" };
  return section in DEFAULTS && section !== "off" ? deepMerge(settings, { [section]: value }) : settings;
}

function overridesIn(lsp: Record<string, unknown>, report: Report): Override[] {
  const overrides = Object.entries(lsp).flatMap(([key, raw]) =>
    key === "servers" && Array.isArray(raw)
      ? raw.flatMap((item, index) => readListedServer(item, within(report, key, index)))
      : readOverride(key, raw, within(report, key)),
  );
  if (overrides.length > MAX_ENTRIES) {
    report("error", [], `"lsp" is over the limit of ${MAX_ENTRIES} entries.`, "Remove some: the rest are ignored.");
  }
  return overrides.slice(0, MAX_ENTRIES);
}

function readListedServer(raw: unknown, report: Report): Override[] {
  if (isRecord(raw) && typeof raw.name === "string") return readOverride(raw.name, raw, report);
  report("error", [], "A server in the list has no name.", 'Add "name".');
  return [];
}

function readOverride(key: string, raw: unknown, report: Report): Override[] {
  const { entry, reportAsWritten } = respell(raw, report);
  const reportOnEntry: Report = (severity, at, ...rest) => reportAsWritten(severity, at.slice(2), ...rest);
  const isValid = checkSchema(validateSettings, { lsp: { [key]: entry } }, "the settings", reportOnEntry);
  return isValid ? [{ key, fields: entry as Override["fields"], report }] : [];
}

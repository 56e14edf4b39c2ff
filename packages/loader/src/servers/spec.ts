import { isRecord } from "@lsphost/base";
import type { ServerEntry } from "../generated/lsp.js";
import { validateServer } from "../generated/validators.js";
import type { Report } from "../reading/data-file.js";
import { checkSchema } from "../reading/schema-errors.js";
import type { OptionValue } from "../user-state.js";

/** In load order. */
export type Origin = "plugin-dir" | "settings" | "installed" | "bundled";

/** Where a server was declared, and what its variables stand for. */
export interface ServerSource {
  origin: Origin;
  plugin?: string;
  pluginRoot?: string;
  pluginData?: string;
  options: Record<string, OptionValue>;
  /** Text that must not reach a log or listing. */
  secrets: string[];
}

/** A valid server entry in one spelling, with its variables not yet expanded. */
export interface ServerSpec extends Omit<ServerEntry, "fileExtensions" | "extensions" | "transport">, ServerSource {
  name: string;
  args: string[];
  /** Every key starts with a dot. */
  extensionToLanguage: Record<string, string>;
  filenames: Record<string, string>;
  passEnv: string[];
  /** The names in `env` whose values come from settings. No listing shows those values. */
  privateEnv?: string[];
}

const OTHER_SPELLINGS = new Map([
  ["rootUri", "workspaceFolder"],
  ["rootPatterns", "rootMarkers"],
  ["initialization", "initializationOptions"],
  ["initOptions", "initializationOptions"],
  ["requestTimeoutMs", "requestTimeout"],
  ["startupTimeoutMs", "startupTimeout"],
  ["warmupTimeoutMs", "startupTimeout"],
  ["initializationTimeoutMs", "startupTimeout"],
  ["shutdownTimeoutMs", "shutdownTimeout"],
  ["trustRequired", "runsProjectCode"],
]);

export function readServer(name: string, raw: unknown, source: ServerSource, report: Report): ServerSpec | undefined {
  const { entry, reportAsWritten } = respell(raw, report);
  if (!checkSchema(validateServer, entry, `server "${name}"`, reportAsWritten)) return undefined;
  const { transport, fileExtensions, extensions, ...fields } = entry as ServerEntry;
  const extensionToLanguage = extensionMap([extensions, fileExtensions, fields.extensionToLanguage]);
  const filenames = fields.filenames ?? {};
  if (Object.keys({ ...extensionToLanguage, ...filenames }).length === 0) {
    const remedy = 'Add, for example, "extensionToLanguage": {".go": "go"}.';
    report("error", [], `Server "${name}" names no file type.`, remedy);
    return undefined;
  }
  if (transport === "socket") {
    report(
      "warning",
      ["transport"],
      `Server "${name}" will run over stdio.`,
      "Give it the argument that selects stdio.",
    );
  }
  // A relative path can hold a space too, as in "my tools/server".
  if (/^[\w.-]+\s+(?:[-.$/]|[^/\\]*$)/.test(fields.command))
    report("warning", ["command"], `No shell splits the command of server "${name}".`, 'Move its arguments to "args".');
  const { args = [] } = fields;
  const unset = { plugin: undefined, pluginRoot: undefined, pluginData: undefined };
  return { ...fields, ...unset, ...source, name, args, extensionToLanguage, filenames, passEnv: [] };
}

/** Gives an entry that names only `languages` the file types that `catalogue` has for them. */
export function withKnownFileTypes(raw: unknown, catalogue: () => ServerSpec[], report: Report): unknown {
  if (!isRecord(raw) || !Array.isArray(raw.languages)) return raw;
  const { languages, ...entry } = raw;
  if (Object.keys(entry).some((field) => /extension|filenames/i.test(field))) return entry;
  const known = (field: "extensionToLanguage" | "filenames"): Record<string, string> =>
    Object.fromEntries(
      catalogue().flatMap((spec) => Object.entries(spec[field]).filter(([, id]) => languages.includes(id))),
    );
  const types = { extensionToLanguage: known("extensionToLanguage"), filenames: known("filenames") };
  const names = Object.values(types).flatMap(Object.keys).join(" ");
  const remedy = 'Other hosts need "extensionToLanguage": add it.';
  if (names) report("warning", ["languages"], `Only languages are named, so the server is given: ${names}.`, remedy);
  return { ...entry, ...types };
}

/** Turns snake_case, other hosts' field names and a command given as an array into the schema's spelling. */
export function respell(raw: unknown, report: Report): { entry: unknown; reportAsWritten: Report } {
  if (!isRecord(raw)) return { entry: raw, reportAsWritten: report };
  const written = new Map<unknown, string>();
  const entry: Record<string, unknown> = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => {
      const camelCase = key.replace(/(?<=[a-z])[_-]([a-z])/g, (_, letter: string) => letter.toUpperCase());
      const field = OTHER_SPELLINGS.get(camelCase) ?? camelCase;
      written.set(field, key);
      return [field, value];
    }),
  );
  const { command, args = [] } = entry;
  if (Array.isArray(command) && command.length > 0 && Array.isArray(args)) {
    Object.assign(entry, { command: command[0], args: [...command.slice(1), ...args] });
  }
  const reportAsWritten: Report = (severity, at, message, remedy) =>
    report(
      severity,
      at.map((key, depth) => (depth === 0 && written.get(key)) || key),
      message,
      remedy,
    );
  return { entry, reportAsWritten };
}

/** Joins lists and maps of extensions. An extension in a list gets `languageId`, or its own name. */
export function extensionMap(declared: ServerEntry["extensions"][], languageId?: string): Record<string, string> {
  const bare = (extension: string): string => extension.replace(/^\*?\./, "");
  return Object.fromEntries(
    declared
      .flatMap((types = []) =>
        Array.isArray(types) ? types.map((type) => [type, languageId ?? bare(type)] as const) : Object.entries(types),
      )
      .map(([extension, language]) => [`.${bare(extension)}`, language]),
  );
}

export function languagesOf(spec: ServerSpec): string[] {
  return [...new Set([...Object.values(spec.extensionToLanguage), ...Object.values(spec.filenames)])];
}

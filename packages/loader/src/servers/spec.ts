import type { ServerEntry } from "../generated/lsp.js";
import { validateServer } from "../generated/validators.js";
import { respell } from "../other-hosts.js";
import type { Report } from "../reading/report.js";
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

/** The fields that say which files a server serves, each a map to language ids. */
export const CLAIM_FIELDS = ["extensionToLanguage", "filenames", "interpreters"] as const;

export type ClaimFields = Pick<ServerSpec, (typeof CLAIM_FIELDS)[number]>;

export function readServer(name: string, raw: unknown, source: ServerSource, report: Report): ServerSpec | undefined {
  const { entry, reportAsWritten } = respell(raw, report);
  if (!checkSchema(validateServer, entry, `server "${name}"`, reportAsWritten)) return undefined;
  const { transport, fileExtensions, extensions, args = [], filenames = {}, ...fields } = entry as ServerEntry;
  const extensionToLanguage = extensionMap([extensions, fileExtensions, fields.extensionToLanguage]);
  // Unknown fields are kept, and must not pass for facts about where the server came from.
  const unset = { plugin: undefined, pluginRoot: undefined, pluginData: undefined, privateEnv: undefined };
  const spec = { ...fields, ...unset, ...source, name, args, extensionToLanguage, filenames, passEnv: [] };
  if (languagesOf(spec).length === 0) {
    const remedy = 'Add, for example, "extensionToLanguage": {".go": "go"}.';
    report("error", [], `Server "${name}" names no file type.`, remedy);
    return undefined;
  }
  if (transport === "socket") {
    const remedy = "Give it the argument that selects stdio.";
    report("warning", ["transport"], `Server "${name}" will run over stdio.`, remedy);
  }
  if (looksLikeCommandLine(fields.command)) {
    report("warning", ["command"], `No shell splits the command of server "${name}".`, 'Move its arguments to "args".');
  }
  return spec;
}

/** A relative path can hold a space too, as in "my tools/server". */
function looksLikeCommandLine(command: string): boolean {
  return /^[\w.-]+\s+(?:[-.$/]|[^/\\]*$)/.test(command);
}

/** Joins lists and maps of extensions. An extension in a list gets `languageId`, or its own name. */
export function extensionMap(declared: ServerEntry["extensions"][], languageId?: string): Record<string, string> {
  return Object.fromEntries(
    declared
      .flatMap((types = []) =>
        Array.isArray(types)
          ? types.map((type) => [type, languageId ?? bareExtension(type)] as const)
          : Object.entries(types),
      )
      .map(([extension, language]) => [`.${bareExtension(extension)}`, language]),
  );
}

/** "go" for ".go" and "*.go". */
export function bareExtension(written: string): string {
  return written.replace(/^\*?\./, "");
}

export function languagesOf(spec: ClaimFields & Pick<ServerSpec, "takesOver">): string[] {
  const all = [...new Set(CLAIM_FIELDS.flatMap((field) => Object.values(spec[field] ?? {})))];
  // The files that a server takes over do not make it one of their language's servers.
  const own = spec.takesOver?.beside;
  return own && all.length > 0 ? [spec.extensionToLanguage[own] ?? own.slice(1)] : all;
}

/** All that `specs` claim for the languages that `isWanted` accepts. */
export function claimsFor(specs: ServerSpec[], isWanted: (languageId: string) => boolean): Required<ClaimFields> {
  const collect = (field: keyof ClaimFields): Record<string, string> =>
    Object.fromEntries(specs.flatMap((spec) => Object.entries(spec[field] ?? {})).filter(([, id]) => isWanted(id)));
  return {
    extensionToLanguage: collect("extensionToLanguage"),
    filenames: collect("filenames"),
    interpreters: collect("interpreters"),
  };
}

/** `spec`, narrowed to the languages that `isWanted` accepts. */
export function withLanguages(spec: ServerSpec, isWanted: (languageId: string) => boolean): ServerSpec {
  const claims = claimsFor([spec], isWanted);
  // Absent `interpreters` stay absent, so that they still get their default.
  return { ...spec, ...claims, interpreters: spec.interpreters && claims.interpreters };
}

/** Extensions, with their dot, and whole file names. */
export function fileTypesOf(spec: Pick<ServerSpec, "extensionToLanguage" | "filenames">): string[] {
  return [...Object.keys(spec.extensionToLanguage), ...Object.keys(spec.filenames)];
}

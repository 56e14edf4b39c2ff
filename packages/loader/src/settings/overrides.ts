import path from "node:path";
import { deepMerge, didYouMean } from "@lsphost/base";
import { secretsInSettings } from "../servers/secrets.js";
import { extensionMap, languagesOf, type Origin, type ServerSpec } from "../servers/spec.js";
import type { Override } from "./settings.js";

const LOAD_ORDER: Origin[] = ["plugin-dir", "settings", "installed", "bundled"];

type FileTypes = Pick<ServerSpec, "extensionToLanguage" | "filenames">;

/** Applies the settings to the plugins' servers. `disabled` lists what they turned off. */
export function applyOverrides(
  declared: ServerSpec[],
  overrides: Override[],
): Record<"servers" | "disabled", ServerSpec[]> {
  let servers = declared;
  const disabledKeys = new Set<string>();
  for (const override of overrides) {
    if (override.fields.disabled) disabledKeys.add(override.key);
    else if (override.fields.disabled === false) disabledKeys.delete(override.key);
    servers = applyOne(servers, override);
  }
  const isOff = (language: string): boolean => [...disabledKeys].some((key) => namesLanguage(key, language));
  const disabled = servers.filter((spec) => disabledKeys.has(spec.name) || languagesOf(spec).some(isOff));
  const enabled = servers
    .filter((spec) => !disabledKeys.has(spec.name))
    .map((spec) => (disabled.includes(spec) ? { ...spec, ...fileTypesOf([spec], (id) => !isOff(id)) } : spec))
    .filter((spec) => languagesOf(spec).length > 0);
  return { servers: enabled.sort((a, b) => LOAD_ORDER.indexOf(a.origin) - LOAD_ORDER.indexOf(b.origin)), disabled };
}

function applyOne(servers: ServerSpec[], { key, fields, report }: Override): ServerSpec[] {
  const language = fields.languageId ?? key;
  const named = servers.filter((spec) => spec.name === key);
  const speakers = servers.filter(
    (spec) => !spec.companion && languagesOf(spec).some((id) => namesLanguage(language, id)),
  );
  if (named.length > 0 || fields.command === undefined) {
    const targets = named.length > 0 ? named : speakers;
    if (targets.length === 0) {
      const guess = didYouMean(
        key,
        servers.flatMap((spec) => [spec.name, ...languagesOf(spec)]),
      );
      // Shared settings may disable a server that this user never installed.
      if (guess || !fields.disabled)
        report("warning", [], `No server or language is called "${key}".`, guess ?? 'For a new server, add "command".');
    }
    return servers.map((spec) => (targets.includes(spec) ? withFields(spec, fields) : spec));
  }

  // A known program keeps its plugin's arguments and options; any other takes only the language's file types and roots.
  const known = speakers.find((spec) => spec.command === path.parse(fields.command ?? "").name);
  const fresh = { command: "", args: [], passEnv: [], options: {}, secrets: [], rootMarkers: speakers[0]?.rootMarkers };
  const fileTypes = fileTypesOf(speakers, (id) => namesLanguage(language, id));
  const base: ServerSpec = { ...(known ?? fresh), ...fileTypes, name: key, origin: "settings" };
  const created = withFields(base, fields);
  if (languagesOf(created).length > 0) return [created, ...servers];
  report(
    "error",
    [],
    `Server "${key}" names no file type.`,
    'Add "extensions", such as [".zig"], or a known "language_id".',
  );
  return servers;
}

function withFields(spec: ServerSpec, fields: Override["fields"]): ServerSpec {
  const { command, env, initializationOptions, settings, extensions, fileExtensions, extensionToLanguage } = fields;
  const { origin, name, plugin, pluginRoot, pluginData, options } = spec;
  const changed: ServerSpec = {
    ...spec,
    ...fields,
    ...deepMerge(
      { env: spec.env, initializationOptions: spec.initializationOptions, settings: spec.settings },
      { env, initializationOptions, settings },
    ),
    ...{ origin, name, plugin, pluginRoot, pluginData, options },
    secrets: [...spec.secrets, ...secretsInSettings(fields)],
    privateEnv: [...(spec.privateEnv ?? []), ...Object.keys(env ?? {})],
  };
  if (command !== undefined && origin === "bundled") Object.assign(changed, { origin: "settings", when: fields.when });
  if (extensions || fileExtensions || extensionToLanguage) {
    const listed = extensionMap([extensions, fileExtensions], fields.languageId);
    const knownIds = fields.languageId ? [] : Object.entries(spec.extensionToLanguage);
    const kept = Array.isArray(extensions ?? fileExtensions)
      ? knownIds.filter(([extension]) => extension in listed)
      : [];
    changed.extensionToLanguage = { ...listed, ...Object.fromEntries(kept), ...extensionMap([extensionToLanguage]) };
  }
  return changed;
}

/** "typescript" also covers "typescriptreact". */
function namesLanguage(key: string, languageId: string): boolean {
  return [languageId, languageId.replace(/react$/, "")].includes(key.toLowerCase()) || key === languageId;
}

function fileTypesOf(specs: ServerSpec[], keep: (languageId: string) => boolean): FileTypes {
  const collect = (field: keyof FileTypes): Record<string, string> =>
    Object.fromEntries(specs.flatMap((spec) => Object.entries(spec[field])).filter(([, id]) => keep(id)));
  return { extensionToLanguage: collect("extensionToLanguage"), filenames: collect("filenames") };
}

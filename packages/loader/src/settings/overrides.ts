import path from "node:path";
import { deepMerge, didYouMean } from "@lsphost/base";
import { inLoadOrder } from "../servers/precedence.js";
import { secretsInSettings } from "../servers/secrets.js";
import { CLAIM_FIELDS, claimsFor, extensionMap, languagesOf, type ServerSpec, withLanguages } from "../servers/spec.js";
import type { Override } from "./layers.js";

/** Applies the settings to the plugins' servers. `disabled` lists those that they turned off, wholly or for a language. */
export function applyOverrides(
  declared: ServerSpec[],
  overrides: Override[],
): Record<"servers" | "disabled", ServerSpec[]> {
  let servers = declared;
  const disabledKeys = new Set<string>();
  for (const override of overrides) {
    if (override.fields.disabled) disabledKeys.add(override.key);
    else if (override.fields.disabled === false) disabledKeys.delete(override.key);
    const isNew = override.fields.command !== undefined && !servers.some(({ name }) => name === override.key);
    servers = isNew ? withNewServer(servers, override) : withChangedServers(servers, override);
  }
  const isOff = (language: string): boolean => [...disabledKeys].some((key) => namesLanguage(key, language));
  const disabled = servers.filter((spec) => disabledKeys.has(spec.name) || languagesOf(spec).some(isOff));
  const enabled = servers
    .filter((spec) => !disabledKeys.has(spec.name) && !(spec.takesOver && disabled.includes(spec)))
    .map((spec) => (disabled.includes(spec) || spec.takesOver ? withLanguages(spec, (id) => !isOff(id)) : spec))
    .filter((spec) => languagesOf(spec).length > 0);
  return { servers: inLoadOrder(enabled), disabled };
}

/** Changes the servers of that name or, if there are none, the main servers of that language. */
function withChangedServers(servers: ServerSpec[], { key, fields, report }: Override): ServerSpec[] {
  const named = servers.filter((spec) => spec.name === key);
  const targets = named.length > 0 ? named : mainServersOf(fields.languageId ?? key, servers);
  if (targets.length === 0) {
    const guess = didYouMean(
      key,
      servers.flatMap((spec) => [spec.name, ...languagesOf(spec)]),
    );
    const isMeantAsNew = ["extensions", "fileExtensions", ...CLAIM_FIELDS].some((field) => field in fields);
    const remedy = guess ?? 'For a new server, add "command".';
    // Shared settings may disable a server that this user never installed.
    if (guess || !fields.disabled) {
      report(
        "warning",
        [],
        `No server or language is called "${key}".`,
        remedy,
        isMeantAsNew ? "server_skipped" : undefined,
      );
    }
  }
  return servers.map((spec) => (targets.includes(spec) ? withFields(spec, fields) : spec));
}

function withNewServer(servers: ServerSpec[], { key, fields, report }: Override): ServerSpec[] {
  const language = fields.languageId ?? key;
  const peers = mainServersOf(language, servers);
  // A known program keeps its plugin's arguments and options; any other takes only what belongs to the language.
  const known = peers.find((spec) => spec.command === path.parse(fields.command ?? "").name);
  const { rootMarkers, buildFiles } = peers[0] ?? {};
  const blank = { command: "", args: [], passEnv: [], options: {}, secrets: [], rootMarkers, buildFiles };
  const { extensionToLanguage, filenames } = claimsFor(peers, (id) => namesLanguage(language, id));
  const base: ServerSpec = { ...(known ?? blank), extensionToLanguage, filenames, name: key, origin: "settings" };
  const created = withFields(
    withLanguages(base, (id) => namesLanguage(language, id)),
    fields,
  );
  if (languagesOf(created).length > 0) return [created, ...servers];
  const remedy = 'Add "extensions", such as [".zig"], or a known "language_id".';
  report("error", [], `Server "${key}" names no file type.`, remedy);
  return servers;
}

function withFields(spec: ServerSpec, fields: Override["fields"]): ServerSpec {
  const { command, env, initializationOptions, settings, rootMarkers = [] } = fields;
  const { origin, name, plugin, pluginRoot, pluginData, options } = spec;
  const changed: ServerSpec = {
    ...spec,
    buildFiles: spec.buildFiles && [...spec.buildFiles, ...rootMarkers],
    ...fields,
    ...deepMerge(
      { env: spec.env, initializationOptions: spec.initializationOptions, settings: spec.settings },
      { env, initializationOptions, settings },
    ),
    // No setting changes where a server came from.
    ...{ origin, name, plugin, pluginRoot, pluginData, options },
    secrets: [...spec.secrets, ...secretsInSettings(fields)],
    privateEnv: [...(spec.privateEnv ?? []), ...Object.keys(env ?? {})],
  };
  if (command !== undefined && origin === "bundled") Object.assign(changed, { origin: "settings", when: fields.when });
  if (fields.extensions || fields.fileExtensions || fields.extensionToLanguage) {
    changed.extensionToLanguage = replacedExtensions(spec, fields);
    // The server no longer claims the scripts of a language whose extensions it lost.
    const languages = languagesOf({ ...changed, interpreters: {} });
    changed.interpreters = fields.interpreters ?? withLanguages(spec, (id) => languages.includes(id)).interpreters;
  }
  return changed;
}

/** An extension in a list keeps the language id that the server had for it, unless the setting names one. */
function replacedExtensions(spec: ServerSpec, fields: Override["fields"]): Record<string, string> {
  const { extensions, fileExtensions, extensionToLanguage, languageId } = fields;
  const listed = extensionMap([extensions, fileExtensions], languageId);
  const keepsIds = !languageId && Array.isArray(extensions ?? fileExtensions);
  const kept = keepsIds ? Object.entries(spec.extensionToLanguage).filter(([extension]) => extension in listed) : [];
  return { ...listed, ...Object.fromEntries(kept), ...extensionMap([extensionToLanguage]) };
}

function mainServersOf(language: string, servers: ServerSpec[]): ServerSpec[] {
  return servers.filter((spec) => !spec.companion && languagesOf(spec).some((id) => namesLanguage(language, id)));
}

/** "typescript" also covers "typescriptreact". */
function namesLanguage(key: string, languageId: string): boolean {
  return [languageId, languageId.replace(/react$/, "")].includes(key.toLowerCase()) || key === languageId;
}

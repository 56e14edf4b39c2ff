import { createHash } from "node:crypto";
import path from "node:path";
import { type Problem, safeName, type UserFolders } from "@lsphost/base";
import type { OptionDeclaration } from "../generated/plugin.js";
import { fileTypesOf, languagesOf, type Origin, type ServerSpec } from "../servers/spec.js";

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

/** Every sound server, also one that waits for an option. */
export function serversOf(plugin: Plugin): ServerSpec[] {
  return [...plugin.servers, ...plugin.waiting];
}

/** The languages and file types of all of a plugin's servers. */
export function coverageOf(plugin: Plugin): Record<"languages" | "fileTypes", string[]> {
  const specs = serversOf(plugin);
  return {
    languages: [...new Set(specs.flatMap(languagesOf))],
    fileTypes: [...new Set(specs.flatMap(fileTypesOf))],
  };
}

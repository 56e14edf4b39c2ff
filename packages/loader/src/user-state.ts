import path from "node:path";
import type { UserFolders } from "./locations.js";
import { StoredFile } from "./stored.js";

export type OptionValue = string | number | boolean | string[];

export interface InstalledPlugin {
  name: string;
  marketplace: string;
  version?: string;
  /** Relative to the data folder. Its content never changes: an update installs a new folder. */
  folder: string;
  enabled: boolean;
  /** The marketplace entry, which stands in for a manifest or servers that the folder lacks. */
  entry?: Record<string, unknown>;
}

export function installedPlugins<T extends InstalledPlugin = InstalledPlugin>(
  folders: UserFolders,
): StoredFile<{ plugins: T[] }> {
  return new StoredFile(path.join(folders.data, "installed.json"), 1, () => ({ plugins: [] }));
}

/** Option values by plugin id. Sensitive ones are kept in a file of their own. */
export function pluginOptions(
  folders: UserFolders,
  kind: "options" | "secrets",
): StoredFile<{ plugins: Record<string, Record<string, OptionValue>> }> {
  return new StoredFile(path.join(folders.data, `${kind}.json`), 1, () => ({ plugins: {} }));
}

/** For each trusted workspace, the digest of its settings file at the time. */
export function trustedProjects(folders: UserFolders): StoredFile<{ projects: Record<string, string> }> {
  return new StoredFile(path.join(folders.data, "trust.json"), 1, () => ({ projects: {} }));
}

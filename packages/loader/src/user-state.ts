import path from "node:path";
import { StoredFile, type UserFolders } from "@lsphost/base";

export type OptionValue = string | number | boolean | string[];

export interface InstalledPlugin {
  name: string;
  marketplace: string;
  version?: string;
  /** Relative to the data folder. Its content never changes: an update installs a new folder. */
  folder: string;
  enabled: boolean;
  /** The marketplace entry, which stands in for a manifest or servers that the folder lacks. */
  entry: Record<string, unknown>;
  /** Where its marketplace came from, so that another one of the same name cannot update it. */
  marketplaceLocation: string;
  /** The semver range that updates keep to. */
  range?: string;
  /** Of the installed files. */
  digest: string;
  /** For a git source. */
  commit?: string;
  /** For an npm source: the tarball's digest. */
  integrity?: string;
}

/** `plugins` is in load order: the latest to be installed comes first. */
export function installedPlugins(
  folders: UserFolders,
): StoredFile<{ plugins: InstalledPlugin[]; disabledBundled: string[] }> {
  return new StoredFile(path.join(folders.data, "installed.json"), 1, () => ({ plugins: [], disabledBundled: [] }));
}

/** Option values by plugin id. Sensitive ones are kept in a file of their own. */
export function pluginOptions(
  folders: UserFolders,
  kind: "options" | "secrets",
): StoredFile<{ plugins: Record<string, Record<string, OptionValue>> }> {
  return new StoredFile(path.join(folders.data, `${kind}.json`), 1, () => ({ plugins: {} }));
}

/** For each trusted workspace, and for its repository, the digest of its settings file at the time. */
export function trustedProjects(folders: UserFolders): StoredFile<{ projects: Record<string, string> }> {
  return new StoredFile(path.join(folders.data, "trust.json"), 1, () => ({ projects: {} }));
}

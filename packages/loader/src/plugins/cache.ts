import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT, stampOf, type UserFolders } from "@lsphost/base";
import type { Plugin } from "./plugin.js";

const FORMAT_VERSION = 3;

interface Cached {
  plugin: Plugin;
  /** Each file that it was read from, with its stamp then. */
  stamps: [string, string][];
}

/** The plugin in each of `roots`, read again only if its files changed. With dozens, that shows in every cold start. */
export function readThroughCache(
  name: "installed" | "bundled",
  roots: string[],
  folders: UserFolders,
  read: (root: string, index: number) => Plugin,
): Plugin[] {
  const file = path.join(folders.cache, `${name}-plugins.json`);
  // Another lsphost may read the same files differently.
  const key = `${stampOf(path.join(PACKAGE_ROOT, "package.json"))} ${folders.data}`;
  const known = roots.length > 0 ? readCache(file, key) : {};
  const kept: Record<string, Cached> = {};
  const plugins = roots.map((root, index) => {
    const cached = known[root];
    const isFresh = cached?.stamps.every(([input, stamp]) => stampOf(input) === stamp);
    const plugin = cached && isFresh ? cached.plugin : read(root, index);
    if (cached && isFresh) kept[root] = cached;
    else if (isCacheable(plugin)) kept[root] = { plugin, stamps: stampsOf(plugin) };
    return plugin;
  });
  if (Object.keys(kept).some((root) => kept[root] !== known[root])) writeCache(file, key, kept);
  return plugins;
}

/** Option values change by themselves, and may be secret. An error may pass. */
function isCacheable({ userConfig, problems }: Plugin): boolean {
  return Object.keys(userConfig).length === 0 && problems.every(({ severity }) => severity !== "error");
}

/** The folder's own stamp covers the files that it lacks. */
function stampsOf({ root, inputs }: Plugin): Cached["stamps"] {
  const files = new Set(inputs.map((input) => path.resolve(root, input)));
  return [...files].filter(existsSync).map((file) => [file, stampOf(file)]);
}

/** Unlike a stored file, one that is damaged or of another version is simply not used. */
function readCache(file: string, key: string): Record<string, Cached> {
  try {
    const cache = JSON.parse(readFileSync(file, "utf8"));
    const isCurrent = cache.formatVersion === FORMAT_VERSION && cache.key === key;
    return isCurrent && cache.digest === digestOf(cache.plugins) ? cache.plugins : {};
  } catch {
    return {};
  }
}

function writeCache(file: string, key: string, plugins: Record<string, Cached>): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify({ formatVersion: FORMAT_VERSION, key, digest: digestOf(plugins), plugins }), {
      mode: 0o600,
    });
  } catch {
    // A read-only home only makes starts slower.
  }
}

function digestOf(plugins: Record<string, Cached>): string {
  return createHash("sha256").update(JSON.stringify(plugins)).digest("hex");
}

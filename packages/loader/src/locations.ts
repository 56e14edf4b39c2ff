import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import manifest from "../../../package.json";

export type Environment = Record<string, string | undefined>;

export const VERSION: string = manifest.version;

/** The folder of the lsphost package: this file runs from `dist/` when built, and from the source in unit tests. */
export const PACKAGE_ROOT: string = packageRootAbove(path.dirname(fileURLToPath(import.meta.url)));

export const BUNDLED_PLUGINS: string = path.join(PACKAGE_ROOT, "plugins");

export interface UserFolders {
  config: string;
  data: string;
  cache: string;
  logs: string;
}

export function userFolders(env: Environment = process.env): UserFolders {
  if (env.LSPHOST_HOME) {
    const home = path.resolve(env.LSPHOST_HOME);
    const under = (name: string): string => path.join(home, name);
    return { config: home, data: under("data"), cache: under("cache"), logs: under("logs") };
  }
  const { config, data, cache, log } = envPaths("lsphost", { suffix: "" });
  return { config, data, cache, logs: log };
}

/** Whether `file` is `folder` or lies under it. */
export function isInside(folder: string, file: string, platform: string = process.platform): boolean {
  const paths = platform === "win32" ? path.win32 : path.posix;
  const relative = paths.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${paths.sep}`) && !paths.isAbsolute(relative);
}

/** `name` as one harmless path segment. */
export function safeName(name: string): string {
  return name.replace(/[^\p{L}\p{N}_-]/gu, "-");
}

function packageRootAbove(folder: string): string {
  const isRoot = existsSync(path.join(folder, "schemas", "lsp.schema.json")) || folder === path.dirname(folder);
  return isRoot ? folder : packageRootAbove(path.dirname(folder));
}

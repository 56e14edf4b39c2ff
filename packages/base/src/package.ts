import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../../package.json";

export const VERSION: string = manifest.version;

/** The folder of the lsphost package: this file runs from `dist/` when built, and from the source in unit tests. */
export const PACKAGE_ROOT: string = packageRootAbove(path.dirname(fileURLToPath(import.meta.url)));

function packageRootAbove(folder: string): string {
  const isRoot = existsSync(path.join(folder, "schemas", "lsp.schema.json")) || folder === path.dirname(folder);
  return isRoot ? folder : packageRootAbove(path.dirname(folder));
}

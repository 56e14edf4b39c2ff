import path from "node:path";
import { userFolders } from "@lsphost/base";
import { requireWithCodeCache } from "./code-cache.js";

/** The files of dist/ that hold the command line's code. */
interface Bundles {
  dispatch: typeof import("./dispatch.js");
  main: typeof import("./main.js");
  mcp: typeof import("./mcp.js");
}

const loaded: Partial<Record<keyof Bundles, unknown>> = {};

export function bundlePath(name: keyof Bundles | "daemon" | "lsphost"): string {
  return path.join(__dirname, `${name}.cjs`);
}

/** Loads a bundle with the code that V8 compiled for it last time. */
export function loadBundle<Name extends keyof Bundles>(name: Name): Bundles[Name] {
  loaded[name] ??= requireCompiled(bundlePath(name));
  return loaded[name] as Bundles[Name];
}

function requireCompiled(file: string): unknown {
  const { cache } = userFolders();
  // This is node:module, which would take a millisecond to import.
  const { enableCompileCache } = module.constructor as { enableCompileCache?(folder: string): unknown };
  if (!enableCompileCache) return requireWithCodeCache(file, path.join(cache, "code"));
  enableCompileCache(path.join(cache, "compiled"));
  return require(file);
}

// What the host's TypeScript folder tells the two dialects, beyond the builds of any language.

import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Builds } from "../session/project.js";

export interface TypeScriptBuilds extends Builds {
  /** The builds whose errors in the file count, its own first. None for a file that no build includes or imports. */
  checkedIn(file: string): string[];
  /** Whether a server, left to itself, is sure to pick this build for the file. */
  isOnlyChoice(config: string, file: string): boolean;
  standIns(): StandIns;
  /** The imports of a JavaScript file that cannot load, if the compiler does not check it. */
  brokenImports(file: string, read: (file: string) => string): Promise<Diagnostic[]>;
}

/** What a server must be shown, so that it reads other packages of the workspace from their sources. */
export interface StandIns {
  /** Text in place of configuration files. */
  texts: ReadonlyMap<string, string>;
  /** The same additions, for the files that have no configuration. */
  forLooseFiles?: { paths: Record<string, string[]>; references: { path: string }[] };
}

export interface PlugAndPlay {
  /** The path of Yarn's .pnp.cjs, in parts, so that it is not moved for a copy of the workspace. */
  manifestParts: string[];
  mayRun: boolean;
}

/** The arguments of `lsphost/setup`, a request that lsphost's plugin adds to tsserver. */
export interface TsserverSetup {
  standIns: [file: string, text: string][];
  /** The manifest leads to Yarn's cache by relative paths, so a copy of the workspace, at `root`, uses the original. */
  plugAndPlay?: { manifest: string; root: string };
}

export function asTypeScriptBuilds(builds: Builds): TypeScriptBuilds {
  if ("checkedIn" in builds) return builds as TypeScriptBuilds;
  return Object.assign(builds, {
    checkedIn: () => [],
    brokenImports: async () => [],
    isOnlyChoice: () => true,
    standIns: () => ({ texts: new Map() }),
  });
}

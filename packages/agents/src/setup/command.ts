import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import which from "which";
import type { SetupOptions } from "./setup.js";

/** The words that run this lsphost, and whether they would on a teammate's machine too. */
export function commandFor(options: SetupOptions): { words: string[]; isPortable: boolean } {
  const shared = sharedProgram(options);
  // PowerShell would take a quoted first word for a string, and Node's usual folder there has a space in it.
  const node = process.platform === "win32" ? "node" : process.execPath;
  const flags = options.pluginDirs.flatMap((folder) => ["--plugin-dir", folder]);
  return {
    words: [...(shared ?? [node, options.script]), ...flags],
    isPortable: shared !== undefined && flags.length === 0,
  };
}

function sharedProgram({ project, script, env }: SetupOptions): string[] | undefined {
  // npm and npx lend folders to PATH, which the agent will not have.
  const isLasting = (folder: string): boolean => path.isAbsolute(folder) && !/node_modules[\\/]\.bin/.test(folder);
  const found = which
    .sync("lsphost", { path: env.PATH, nothrow: true, all: true })
    ?.find((file) => isLasting(path.dirname(file)));
  if (found && (project || realPath(found) === realPath(script))) return ["lsphost"];
  const isDependency = project && isUnder(path.join(project, "node_modules"), realPath(script));
  return isDependency ? ["npx", "--no-install", "lsphost"] : undefined;
}

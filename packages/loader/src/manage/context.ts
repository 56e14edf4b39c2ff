import type { Environment, UserFolders } from "@lsphost/base";
import { type Configuration, loadConfiguration } from "../configuration.js";

/** Where a plugin command was given, and by whom. */
export interface Context {
  folders: UserFolders;
  env: Environment;
  cwd: string;
  workspace: string;
  pluginDirs: string[];
}

export function configurationOf({ workspace, pluginDirs, folders }: Context): Configuration {
  return loadConfiguration(workspace, pluginDirs, folders);
}

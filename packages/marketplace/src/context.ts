import type { Environment, UserFolders } from "@lsphost/loader";

/** Who is asking, and from where. */
export interface Context {
  folders: UserFolders;
  env: Environment;
  cwd: string;
  workspace: string;
  pluginDirs: string[];
  /** Hears what a download is doing. */
  onProgress(message: string): void;
}

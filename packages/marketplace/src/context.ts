import { type Environment, LsphostError, type UserFolders } from "@lsphost/base";

/** Who is asking, and from where. */
export interface Context {
  folders: UserFolders;
  env: Environment;
  cwd: string;
  workspace: string;
  pluginDirs: string[];
  /** Hears of each download as it starts, and then with a `detail` as it goes. */
  onProgress(task: string, detail?: string): void;
}

/** Returns a refusal instead of throwing it, for commands that go on to their next item. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | LsphostError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof LsphostError) return error;
    throw error;
  }
}

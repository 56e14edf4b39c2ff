import { LsphostError } from "@lsphost/base";
import type { Context } from "@lsphost/loader";

/** The context of a command that may download. */
export interface FetchContext extends Context {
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

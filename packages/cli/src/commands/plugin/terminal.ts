// Plugin commands never run in the daemon, so they may use this process's terminal.

import { text } from "node:stream/consumers";
import { LsphostError, oneLine, userFolders } from "@lsphost/base";
import type { Context } from "@lsphost/loader";
import type { FetchContext } from "@lsphost/marketplace";
import type { CommandRun } from "../../command-run.js";
import { withSpinner } from "../../progress.js";

export function contextOf(run: CommandRun): Context {
  const { call, root, pluginDirs } = run;
  return { folders: userFolders(), env: process.env, cwd: call.cwd, workspace: root, pluginDirs };
}

/** Runs work that may download. A terminal gets a spinner; anything else, a line as each download starts. */
export async function withProgress<T>(run: CommandRun, work: (context: FetchContext) => Promise<T>): Promise<T> {
  return withSpinner((show) => {
    const onProgress = (task: string, detail?: string): void => {
      if (show) show(detail ? `${task}: ${detail}` : task);
      else if (!detail) run.note(oneLine(task));
    };
    return work({ ...contextOf(run), onProgress });
  });
}

export function canPrompt(): boolean {
  return process.stdin.isTTY === true;
}

export async function prompt(question: string, { silent = false, fallback = "" } = {}): Promise<string> {
  const { read } = await import("read");
  return read({ prompt: `${oneLine(question)}:`, silent, default: fallback, output: process.stderr }).catch(() => {
    throw new LsphostError("refused", "Cancelled. Nothing was changed.");
  });
}

/** Standard input, without the line break that `echo` and editors add. */
export async function pipedText(): Promise<string> {
  return (await text(process.stdin)).replace(/\r?\n$/, "");
}

// Plugin commands never run in the daemon, so they may use this process's terminal.

import { text } from "node:stream/consumers";
import { LsphostError, oneLine, userFolders } from "@lsphost/base";
import type { Context } from "@lsphost/loader";
import type { FetchContext } from "@lsphost/marketplace";
import type { Session } from "../../session.js";

export function contextOf(session: Session): Context {
  const { call, root, pluginDirs } = session;
  return { folders: userFolders(), env: process.env, cwd: call.cwd, workspace: root, pluginDirs };
}

/** Runs work that may download. A terminal gets a spinner; anything else, a line as each download starts. */
export async function withProgress<T>(session: Session, work: (context: FetchContext) => Promise<T>): Promise<T> {
  const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  const spinner = isTerminal ? (await import("yocto-spinner")).default() : undefined;
  const onProgress = (task: string, detail?: string): void => {
    if (spinner) spinner.start().text = oneLine(detail ? `${task}: ${detail}` : task);
    else if (!detail) session.note(oneLine(task));
  };
  try {
    return await work({ ...contextOf(session), onProgress });
  } finally {
    spinner?.stop();
  }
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

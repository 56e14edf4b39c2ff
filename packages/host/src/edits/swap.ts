import { rmSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { entryAt } from "@lsphost/base";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { type Content, digestOf, type FileEdit, readContent } from "./plan.js";

/** The replacement of one file. Its old and new content wait beside it, so that either way it takes only a rename. */
export interface Swap {
  file: string;
  /** The waiting files are this path with `.old` and `.new` added. */
  stem: string;
  /** SHA-256, or null for no file. */
  before: string | null;
  after: string | null;
}

export function swapFor({ file, before, after }: FileEdit, name: string): Swap {
  return { file, stem: path.join(path.dirname(file), name), before: digestOf(before), after: digestOf(after) };
}

/** The only step that needs room on the disk. */
export async function stage({ file, stem }: Swap, { before, after, from }: FileEdit): Promise<void> {
  // A rename would get past a file's own permissions.
  if (before) await fs.access(file, fs.constants.W_OK);
  await fs.mkdir(path.dirname(file), { recursive: true });
  const model = entryAt(from ?? file);
  const write = async (target: string, content: Content): Promise<void> => {
    if (!content) return;
    const mode = before?.mode ?? content.mode;
    const handle = await fs.open(target, "wx", mode);
    try {
      // Only root can give a file away. For anybody else it becomes their own, as with most editors.
      if (model) await handle.chown(model.uid, model.gid).catch(() => {});
      await handle.writeFile(content.bytes);
      if (mode !== undefined) await handle.chmod(mode);
      await handle.sync();
    } finally {
      await handle.close();
    }
  };
  await write(`${stem}.old`, before);
  await write(`${stem}.new`, after);
}

export function swapIn({ file, stem, after }: Swap): Promise<void> {
  return after === null ? fs.unlink(file) : fs.rename(`${stem}.new`, file);
}

/** Restores the file if it was replaced. False if somebody has changed it since, and so it was left alone. */
export async function swapBack(workspace: WorkspaceFiles, { file, stem, before, after }: Swap): Promise<boolean> {
  const isWaiting = entryAt(`${stem}.new`) !== undefined;
  if (isWaiting || (before !== null && !entryAt(`${stem}.old`))) return true;
  const current = digestOf(readContent(workspace, file));
  if (current !== after) return current === before;
  await (before === null ? fs.unlink(file) : fs.rename(`${stem}.old`, file));
  return true;
}

export async function discard({ stem }: Swap): Promise<void> {
  for (const waiting of [`${stem}.old`, `${stem}.new`]) if (entryAt(waiting)) await fs.unlink(waiting);
}

/** For a file that a server made without asking. It holds nothing, so it needs no journal. */
export function removeEmptyFile(file: string): void {
  if (entryAt(file)?.size === 0) rmSync(file);
}

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { entryAt, isUnder, LsphostError, messageOf, realPath, workspaceHolding } from "@lsphost/base";
import { MAX_SOURCE_BYTES } from "../files/disk.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { BY_HAND, refusal } from "../model/refusal.js";

/** What a file holds, or null where there is no file. A new file has no mode yet. */
export type Content = { bytes: Buffer; mode?: number } | null;

export interface FileEdit {
  file: string;
  before: Content;
  after: Content;
  /** The file that this one was renamed from. That one's own change deletes it. */
  from?: string;
}

/** One edit, as it is to be written. */
export interface EditPlan {
  changes: FileEdit[];
  /** Folders to remove afterwards, if they are empty. */
  vacated: string[];
}

/** The real path behind `given`. Refuses one that an edit must never touch. */
export function editablePath({ root }: WorkspaceFiles, given: string): string {
  const file = path.isAbsolute(given) && !given.includes("\0") ? realPath(given) : given;
  const shown = file === given ? file : `${given}, which leads to ${file}`;
  if (!isUnder(root, file) && (workspaceHolding(root, file) ?? root) !== root)
    throw refusal(`The edit would change ${shown}, which lies in another work tree`, "Make the edit there.");
  if (!isUnder(root, file) || file === root)
    throw refusal(`The edit reaches outside the workspace, to ${shown}`, "If that is part of it, give a wider root.");
  const isInGit = (place: string): boolean => path.relative(root, place).toLowerCase().split(path.sep).includes(".git");
  if (isInGit(file) || (isUnder(root, given) && isInGit(given)))
    throw refusal(`The edit reaches into .git, to ${shown}`, "Only git may write there.");
  return file;
}

export function readContent(workspace: WorkspaceFiles, file: string): Content {
  const stats = entryAt(file);
  if (!stats) return null;
  const name = workspace.display(file);
  if (!stats.isFile()) throw refusal(`${name} is not a regular file`, BY_HAND);
  if (stats.size > MAX_SOURCE_BYTES)
    throw new LsphostError("limit", `${name} is over the limit of 10 MiB for a source file. Nothing was changed.`);
  try {
    return { bytes: readFileSync(file), mode: stats.mode & 0o7777 };
  } catch (error) {
    throw refusal(`Cannot read ${name}: ${messageOf(error)}`, "Check its permissions.");
  }
}

export function digestOf(content: Content): string | null {
  return content && createHash("sha256").update(content.bytes).digest("hex");
}

export function isSame(a: Content, b: Content): boolean {
  return a && b ? a.bytes.equals(b.bytes) : a === b;
}

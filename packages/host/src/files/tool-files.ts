// The files of build tools and servers, which lie outside the workspace's listing: in build folders and in the cache.

import fs from "node:fs";
import path from "node:path";
import fastGlob from "fast-glob";
import { entriesOf, exists } from "./disk.js";

/** With no limit on its size, since a tool's output can be far larger than any source. Throws if it cannot be read. */
export function readWhole(file: string): string {
  return new TextDecoder().decode(fs.readFileSync(file));
}

/** Zero for a file that is not there. */
export function modifiedAt(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Looks into ignored and hidden folders too, and follows no link. */
export function filesMatching(
  folder: string,
  pattern: string,
  limits: { deep?: number; ignore?: string[] } = {},
): string[] {
  const options = { cwd: folder, dot: true, followSymbolicLinks: false, suppressErrors: true, ...limits };
  return fastGlob.sync(pattern, options).map((file) => path.join(folder, file));
}

/** Another process that reads the file meanwhile gets the old text or the new. */
export function writeWhole(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  fs.writeFileSync(`${file}.${process.pid}`, text);
  fs.renameSync(`${file}.${process.pid}`, file);
}

/** Copies a file or a folder, with its times. */
export function copyIfPresent(from: string, to: string): void {
  if (exists(from)) fs.cpSync(from, to, { recursive: true, preserveTimestamps: true });
}

export function remove(place: string): void {
  fs.rmSync(place, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes the folders in and at `folder` that hold no file, so that a tool that has begun to write there loses nothing. */
export function removeEmptyFolders(folder: string): void {
  for (const entry of entriesOf(folder)) if (entry.isDirectory()) removeEmptyFolders(path.join(folder, entry.name));
  try {
    fs.rmdirSync(folder);
  } catch {
    // It holds a file, or was never made.
  }
}

/** A new folder in `parent`. Those that killed processes have left there are removed. */
export function makeProcessFolder(parent: string): string {
  fs.mkdirSync(parent, { recursive: true });
  for (const { name } of entriesOf(parent)) if (isAbandoned(name)) remove(path.join(parent, name));
  return fs.mkdtempSync(path.join(parent, `lsphost-${process.pid}-`));
}

function isAbandoned(name: string): boolean {
  const [, pid] = /^lsphost-(\d+)-/.exec(name) ?? [];
  try {
    if (pid) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

// The reading of the disk that every other folder goes through.

import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { entryAt, LsphostError, realPath } from "@lsphost/base";
import fastGlob from "fast-glob";
import type { Text } from "../model/text.js";
import type { Gap } from "../model/types.js";

export const MAX_SOURCE_BYTES: number = 10 * 1024 * 1024;
const decoder = new TextDecoder();

/** A file that is there, and whose text cannot be had. As an error, it refuses a request that names the file. */
export class Unreadable extends LsphostError {
  readonly gap: Gap;

  constructor(code: LsphostError["code"], file: string, cause: string, remedy: string) {
    super(code, `${file} ${cause}. ${remedy}`);
    this.gap = { kind: "unreadable", detail: `It ${cause}.`, remedy };
  }
}

/** A file's text as it is at this moment, without its BOM. */
export function readSource(file: string): Text | Unreadable {
  let bytes: Buffer | undefined;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return null;
    if (stats.size <= MAX_SOURCE_BYTES) bytes = readFileSync(file);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (["ENOENT", "ENOTDIR"].includes(code)) return null;
    return new Unreadable("bad_input", file, `cannot be read (${code})`, "Check its permissions.");
  }
  if (!bytes) return new Unreadable("limit", file, "is over the limit of 10 MiB for a source file", "Use text search.");
  if (bytes.subarray(0, 4).includes(0))
    return new Unreadable("bad_input", file, "is UTF-16 or binary", "Save it as UTF-8.");
  return decodeSource(bytes);
}

export function decodeSource(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** For configuration that is only consulted, where a file that cannot be read says nothing. */
export function readOrEmpty(file: string): string {
  const text = readSource(file);
  return typeof text === "string" ? text : "";
}

export function exists(file: string): boolean {
  return existsSync(file);
}

/** Follows links. */
export function isFolder(file: string): boolean {
  return entryAt(realPath(file))?.isDirectory() ?? false;
}

/** A folder that is gone or closed to us has no entries. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function foldersMatching(parent: string, patterns: string[]): string[] {
  return fastGlob.sync(patterns, { cwd: parent, absolute: true, onlyDirectories: true, suppressErrors: true });
}

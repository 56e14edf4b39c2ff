// The reading of the disk that every other folder goes through.

import {
  accessSync,
  closeSync,
  constants,
  type Dirent,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  statSync,
} from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { entryAt, LsphostError, realPath } from "@lsphost/base";
import fastGlob from "fast-glob";
import type { Text } from "../model/text.js";
import type { Gap } from "../model/types.js";

export const MAX_SOURCE_BYTES: number = 10 * 1024 * 1024;
const FIRST_LINE_BYTES = 256;
const CHUNK_BYTES = 1024 * 1024;

/** A file that is there, and whose text cannot be had. As an error, it refuses a request that names the file. */
export class Unreadable extends LsphostError {
  readonly gap: Gap;

  constructor(code: LsphostError["code"], file: string, cause: string, remedy: string) {
    super(code, `${file} ${cause}. ${remedy}`);
    this.gap = { kind: "unreadable", detail: `It ${cause}.`, remedy };
  }
}

/** A file's text as it is at this moment, without its BOM. Many compilers reject UTF-16, and `acceptsUtf16` can too. */
export function readSource(file: string, acceptsUtf16 = true): Text | Unreadable {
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
  const text = decodeSource(bytes);
  const isRejected =
    text.slice(0, 4).includes("\0") || (!acceptsUtf16 && (getBOMEncoding(bytes) ?? "utf-8") !== "utf-8");
  return isRejected ? new Unreadable("bad_input", file, "is UTF-16 or binary", "Save it as UTF-8.") : text;
}

/** Whether the file is too large or closed to us, which can be told without reading it. */
export function isUnreadableByItsEntry(file: string): boolean {
  try {
    accessSync(file, constants.R_OK);
    return statSync(file).size > MAX_SOURCE_BYTES;
  } catch {
    return existsSync(file);
  }
}

/** UTF-8, unless a BOM says otherwise. */
export function decodeSource(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** The program in a script's `#!` line, past `env` and its options. */
export function interpreterOf(file: string): string | undefined {
  const [start] = chunksOf(file, FIRST_LINE_BYTES, 0);
  const words = /^#!(.*)/
    .exec(start ? decodeSource(start) : "")?.[1]
    ?.trim()
    .split(/\s+/);
  return words?.find((word) => !/(^|\/)env$|^-|=/.test(word));
}

/** Whether a file that is too large to read may hold one of `words`. One that cannot be opened may. */
export function mayHold(file: string, words: string[]): boolean {
  let isRead = false;
  for (const chunk of chunksOf(file, CHUNK_BYTES, Math.max(0, ...words.map((word) => Buffer.byteLength(word))))) {
    if (words.some((word) => chunk.includes(word))) return true;
    isRead = true;
  }
  return !isRead;
}

/** Each chunk repeats the last `overlap` bytes of the one before. */
function* chunksOf(file: string, size: number, overlap: number): Generator<Buffer> {
  let descriptor: number | undefined;
  try {
    // Opening a named pipe would block.
    if (!statSync(file).isFile()) return;
    descriptor = openSync(file, "r");
    const buffer = Buffer.allocUnsafe(size + overlap);
    for (let position = 0; ; position += size) {
      const length = readSync(descriptor, buffer, 0, buffer.length, position);
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } catch {
    // To the callers, a file that cannot be opened has no chunks.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** What a link points to, as written; undefined for anything else. */
export function linkTargetOf(file: string): string | undefined {
  return entryAt(file)?.isSymbolicLink() ? readlinkSync(file) : undefined;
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

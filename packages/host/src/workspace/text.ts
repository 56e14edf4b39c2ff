import { readFileSync, statSync } from "node:fs";
import { LsphostError, messageOf } from "@lsphost/loader";

export const MAX_SOURCE_BYTES: number = 10 * 1024 * 1024;
const decoder = new TextDecoder();

/** A source file's text without its BOM, or undefined if there is no such file. */
export function readSource(file: string): string | undefined {
  let bytes: Buffer | undefined;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size <= MAX_SOURCE_BYTES) bytes = readFileSync(file);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw new LsphostError("bad_input", `Cannot read ${file}: ${messageOf(error)}.`);
  }
  if (!bytes)
    throw new LsphostError("limit", `${file} is over the limit of 10 MiB for a source file. Use text search.`);
  if (bytes.subarray(0, 4).includes(0)) {
    throw new LsphostError("bad_input", `${file} is UTF-16 or binary. Save it as UTF-8.`);
  }
  return decodeSource(bytes);
}

export function decodeSource(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** For files that are only consulted: one that cannot be read counts as empty. */
export function readOrEmpty(file: string): string {
  try {
    return readSource(file) ?? "";
  } catch {
    return "";
  }
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

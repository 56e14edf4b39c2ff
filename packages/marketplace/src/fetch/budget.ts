import { LsphostError } from "@lsphost/base";

export const MIB: number = 1024 * 1024;
export const MAX_DOWNLOAD_MIB = 256;
const MAX_FILES = 100_000;

/** Counts files and folders, before each is written. Throws once they pass a limit. */
export function fileBudget(): (bytes: number) => void {
  let total = 0;
  let files = 0;
  return (bytes) => {
    total += bytes;
    if (total > MAX_DOWNLOAD_MIB * MIB) throw overLimit(`${MAX_DOWNLOAD_MIB} MiB unpacked`);
    if (++files > MAX_FILES) throw overLimit(`${MAX_FILES} files`);
  };
}

export function overLimit(limit: string): LsphostError {
  return new LsphostError("limit", `The source is over the limit of ${limit}. Ask its author for a smaller one.`);
}

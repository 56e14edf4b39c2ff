import { mkdirSync } from "node:fs";
import type { Readable } from "node:stream";
import { LsphostError, messageOf } from "@lsphost/base";
import { fileBudget } from "./budget.js";

const KINDS = ["File", "OldFile", "Directory", "SymbolicLink", "Link"];

/** Unpacks a tar stream without its `strip` top folders. Returns the links that it refused to make. */
export async function unpack(archive: Readable, folder: string, strip = 0): Promise<string[]> {
  const { Unpack } = await import("tar/unpack");
  const spend = fileBudget();
  const leftOut: string[] = [];
  let failure: unknown;
  mkdirSync(folder, { recursive: true });
  const unpacker = new Unpack({
    cwd: folder,
    strip,
    preserveOwner: false,
    // The budget bounds the output, and says so.
    maxDecompressionRatio: Number.POSITIVE_INFINITY,
    filter(_, entry) {
      try {
        spend(entry.size);
      } catch (error) {
        unpacker.abort(error as Error);
      }
      return !failure && "type" in entry && KINDS.includes(entry.type);
    },
    // tar skips an entry that would leave the folder, or that it cannot write, and only warns.
    onwarn(_, message, data) {
      const { entry } = data as { entry?: { type: string; path: string } };
      if (entry?.type === "SymbolicLink") leftOut.push(entry.path);
      else failure ??= new LsphostError("refused", `Cannot unpack ${entry?.path ?? "the archive"}: ${message}.`);
    },
  });
  await new Promise((resolve, reject) => {
    unpacker.on("close", resolve).on("error", reject);
    archive.on("error", reject).pipe(unpacker);
  }).catch((error: unknown) => {
    failure =
      error instanceof LsphostError ? error : new LsphostError("refused", `Cannot unpack: ${messageOf(error)}.`);
  });
  archive.destroy();
  if (failure) throw failure;
  return leftOut;
}

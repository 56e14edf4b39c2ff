import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { LsphostError } from "@lsphost/base";
import type { Context } from "@lsphost/loader";
import { gitSource, isSecureUrl } from "./sources.js";

/** Where a marketplace comes from. */
export interface Address {
  /** A folder is read where it is. Of the others, a copy is kept. */
  kind: "folder" | "git" | "url";
  location: string;
  ref?: string;
}

/** Reads what the user gave to `marketplace add`. */
export function addressOf(written: string, ref: string | undefined, { cwd }: Context): Address {
  const local = path.resolve(cwd, written);
  const exists = existsSync(local);
  const location = exists ? realpathSync.native(local) : written;
  const isBareRepository = exists && ["HEAD", "objects"].every((name) => existsSync(path.join(local, name)));
  if (ref === undefined && exists && !isBareRepository) return { kind: "folder", location };
  if (ref === undefined && isSecureUrl(written) && new URL(written).pathname.endsWith(".json"))
    return { kind: "url", location };
  if (!exists && (written.startsWith(".") || path.isAbsolute(written))) {
    throw new LsphostError(
      "not_found",
      `${local} does not exist. Give a folder, a git URL, owner/repo or an https URL.`,
    );
  }
  const source = gitSource({ url: location, ref });
  if (source.kind === "git") return { kind: "git", location: source.url, ref };
  throw new LsphostError("bad_input", `${source.reason} ${source.remedy}`);
}

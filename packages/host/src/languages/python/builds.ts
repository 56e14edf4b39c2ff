import path from "node:path";
import type { Builds } from "@lsphost/client";
import { readOrEmpty } from "../../files/disk.js";
import type { Summarize } from "../../files/text-store.js";
import { remembered } from "../../model/collections.js";
import { configurationIn, isExcluded } from "./configuration.js";

/** A root has one build. Its files are those that pyright lists; it analyses any other once that is open. */
export function pythonBuilds(files: readonly string[], _named: unknown, root: string): Builds {
  const derived = new Map<string, unknown>();
  const derive = <T>(file: string, summarize: Summarize<T>): T =>
    remembered(derived, file, () => summarize(readOrEmpty(file), file)) as T;
  const configuration = configurationIn(root, derive);
  const isListed = (file: string): boolean =>
    /\.pyi?$/.test(file) && !/(^|[\\/])\.[^.]/.test(path.relative(root, file)) && !isExcluded(file, root, derive);
  const members = configuration ? files.filter(isListed) : [];
  return {
    members: new Map(configuration ? [[configuration, members]] : []),
    owners: new Map(members.map((file) => [file, configuration ?? ""])),
    loose: files.filter((file) => !isListed(file)),
  };
}

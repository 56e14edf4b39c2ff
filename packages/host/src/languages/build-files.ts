import path from "node:path";
import type { ServerSpec } from "@lsphost/loader";
import picomatch from "picomatch";
import type { Snapshot } from "../files/snapshot.js";
import { occurrencesIn } from "../model/names.js";
import { splitLines } from "../model/text.js";
import type { Language } from "./language.js";

/** Whether a file is one of the manifest's `buildFiles`, in whichever folder. */
export function buildFileTest({ buildFiles = [] }: ServerSpec): (file: string) => boolean {
  // Most files are told apart by their ending, which spares compiling the globs of some fifty servers.
  const endings = buildFiles.map((glob) => /[^*?\]})/]*$/.exec(glob)?.[0] ?? "");
  let matches: ((file: string) => boolean) | undefined;
  return (file) => {
    if (!endings.some((ending) => file.endsWith(ending))) return false;
    matches ??= picomatch(
      buildFiles.map((glob) => `**/${glob}`),
      { dot: true },
    );
    return matches(file.replaceAll(path.sep, "/"));
  };
}

/** The language's build files that list `file`, as `files` in a tsconfig.json does. */
export function buildFilesListing(snapshot: Snapshot, language: Language, file: string): string[] {
  return snapshot
    .filesWhere(language.isConfiguration)
    .filter((buildFile) => listsFile(buildFile, snapshot.textOrEmpty(buildFile), file));
}

/** Whether the text of the build file at `buildFile` lists `file`: by its path from there, or after a variable. */
export function listsFile(buildFile: string, text: string, file: string): boolean {
  if (!text.includes(path.basename(file))) return false;
  const relative = path.relative(path.dirname(buildFile), file).replaceAll(path.sep, "/");
  const tails = relative.split("/").map((_, index, parts) => parts.slice(index).join("/"));
  const isWhole = (before: string): boolean => /(^|[^\w./-])(\.\/)?$/.test(before);
  const precedes = (name: string): string[] =>
    occurrencesIn(text, name).map((at) => text.slice(Math.max(0, at - 3), at));
  return (
    precedes(relative).some(isWhole) || tails.some((tail) => precedes(tail).some((before) => /[})]\/$/.test(before)))
  );
}

/** A lock file as a list of packages. Whatever its format, a line that goes stands for a package that changed. */
export function linesOfLockFile(text: string): Map<string, string> {
  return new Map(splitLines(text).map((line) => [`line ${line.trim().replace(/,$/, "")}`, ""]));
}

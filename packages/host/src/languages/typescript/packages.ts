import path from "node:path";
import { linesOfLockFile } from "../build-files.js";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

export function npmPackagesIn(text: string, file: string): Map<string, string> | undefined {
  if (/lock|shrinkwrap/.test(path.basename(file))) return linesOfLockFile(text);
  if (path.basename(file) !== "package.json") return undefined;
  try {
    const manifest = JSON.parse(text);
    return new Map(DEPENDENCY_FIELDS.flatMap((field) => Object.entries<string>(manifest[field] ?? {})));
  } catch {
    // The change is checked all the same, and the compiler says what is wrong with the file.
    return undefined;
  }
}

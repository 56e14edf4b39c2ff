import { lstatSync, type Stats } from "node:fs";

/** What is at this very path, without following a link. */
export function entryAt(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

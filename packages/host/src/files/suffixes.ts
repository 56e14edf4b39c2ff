import { remembered } from "../model/collections.js";
import type { FileTree } from "./tree.js";

const byListing = new WeakMap<readonly string[], Map<string, string[]>>();

/** The tree's files that end in `suffix`. It is the same array until files come or go. */
export function filesEndingIn(tree: FileTree, suffix: string): readonly string[] {
  const files = tree.files();
  const bySuffix = remembered(byListing, files, () => new Map<string, string[]>());
  return remembered(bySuffix, suffix, () => files.filter((file) => file.endsWith(suffix)));
}

import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import { linkTargetOf } from "./disk.js";
import type { FileTree } from "./tree.js";

const targetsByTree = new WeakMap<FileTree, { structure: number; targets: [link: string, target: string][] }>();

/** The other paths at which links in the workspace show `file`. To a compiler, each can be a file of its own. */
export function aliasesOf(tree: FileTree, file: string): string[] {
  if (tree.links.size === 0) return [];
  let known = targetsByTree.get(tree);
  if (known?.structure !== tree.structure) {
    const targets = [...tree.links.keys()].map((link): [string, string] => [link, targetOf(link)]);
    // A link to a folder above itself shows every file again, without end.
    known = { structure: tree.structure, targets: targets.filter(([link, target]) => !isUnder(target, link)) };
    targetsByTree.set(tree, known);
  }
  return known.targets.flatMap(([link, target]) => (isUnder(target, file) ? link + file.slice(target.length) : []));
}

/** `changes`, and the same for each alias of their files. */
export function withAliases<T extends { file: string }>(tree: FileTree, changes: T[]): T[] {
  return [
    ...changes,
    ...changes.flatMap((change) => aliasesOf(tree, change.file).map((file) => ({ ...change, file }))),
  ];
}

/** A link whose target was just deleted still names it. */
function targetOf(link: string): string {
  return realPath(path.resolve(path.dirname(link), linkTargetOf(link) ?? link));
}

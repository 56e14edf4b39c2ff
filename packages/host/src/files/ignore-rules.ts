import path from "node:path";
import { foldersUpTo, workTreeAbove } from "@lsphost/base";
import ignore, { type Ignore } from "ignore";
import { readOrEmpty } from "./disk.js";

/** The .gitignore files that apply in one folder, innermost first. */
export type IgnoreRules = { base: string; patterns: Ignore }[];

export function rulesFor(folder: string, names: string[], inherited: IgnoreRules): IgnoreRules {
  const isWorkTree = names.includes(".git");
  const files = [isWorkTree && ".git/info/exclude", names.includes(".gitignore") && ".gitignore"].filter(
    (name) => name !== false,
  );
  if (files.length === 0) return inherited;
  const patterns = ignore({ ignorecase: process.platform !== "linux", allowRelativePaths: true });
  for (const name of files) patterns.add(readOrEmpty(path.join(folder, name)));
  return [{ base: path.join(folder, path.sep), patterns }, ...(isWorkTree ? [] : inherited)];
}

export function isIgnored(rules: IgnoreRules, file: string, isFolder: boolean): boolean {
  for (const { base, patterns } of rules) {
    const relative = file.slice(base.length).replaceAll(path.sep, "/");
    const { ignored, unignored } = patterns.test(isFolder ? `${relative}/` : relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules that a root inherits from the work tree around it. A root that those ignore is a project of its own. */
export function rulesAbove(root: string): IgnoreRules {
  const top = workTreeAbove(root);
  let rules: IgnoreRules = [];
  for (const inner of top ? foldersUpTo(top, root).reverse().slice(1) : []) {
    const folder = path.dirname(inner);
    rules = rulesFor(folder, folder === top ? [".git", ".gitignore"] : [".gitignore"], rules);
    if (isIgnored(rules, inner, true)) return [];
  }
  return rules;
}

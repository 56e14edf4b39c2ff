import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isUnder } from "@lsphost/base";
import { fileBudget } from "./budget.js";

export interface Copied {
  /** Changes with any file's name, content or execute permission. */
  digest: string;
  /** Links that lead outside the boundary, to an unwanted file or nowhere, and things that are not files. */
  leftOut: string[];
}

/**
 * Copies a plugin. A link to a place in the plugin stays a link; one to elsewhere in `boundary` becomes a copy, since
 * plugins of one marketplace share files that way. All paths must be real ones.
 */
export function copyPlugin(from: string, to: string, boundary: string, isWanted: (file: string) => boolean): Copied {
  const spend = fileBudget();
  const hash = createHash("sha256");
  const leftOut: string[] = [];
  const record = (...facts: unknown[]): unknown => hash.update(JSON.stringify(facts));

  function copyFolder(source: string, relative: string, above: string[]): void {
    fs.mkdirSync(path.join(to, relative), { recursive: true });
    for (const name of fs.readdirSync(source).sort()) {
      const child = path.join(source, name);
      if (name !== ".git" && child !== to && isWanted(child))
        copy(child, path.posix.join(relative, name), [...above, source]);
    }
  }

  function copy(source: string, relative: string, above: string[]): void {
    const stats = fs.lstatSync(source);
    spend(stats.isFile() ? stats.size : 0);
    if (stats.isSymbolicLink()) copyLink(source, relative, above);
    else if (stats.isDirectory()) copyFolder(source, relative, above);
    else if (!stats.isFile()) leftOut.push(relative);
    else {
      // Published plugins often lose the execute permission of their programs.
      const mode = stats.mode & 0o100 || relative.startsWith("bin/") ? 0o755 : 0o644;
      const content = fs.readFileSync(source);
      fs.writeFileSync(path.join(to, relative), content, { mode, flag: "wx" });
      record(relative, mode, content.length);
      hash.update(content);
    }
  }

  function copyLink(link: string, relative: string, above: string[]): void {
    const target = fs.existsSync(link) ? fs.realpathSync.native(link) : undefined;
    const isAllowed =
      target &&
      isWanted(target) &&
      isUnder(boundary, target) &&
      !path.relative(boundary, target).split(path.sep).includes(".git");
    if (!isAllowed || above.some((folder) => isUnder(target, folder))) leftOut.push(relative);
    // Windows lets few users make links.
    else if (!isUnder(from, target) || process.platform === "win32") copy(target, relative, above);
    else {
      const inner = path.relative(path.dirname(path.join(from, relative)), target);
      fs.symlinkSync(inner, path.join(to, relative));
      record(relative, inner);
    }
  }

  copyFolder(from, "", []);
  return { digest: `sha256:${hash.digest("hex")}`, leftOut };
}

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
  const copier = new Copier(from, to, boundary, isWanted);
  copier.copyFolder(from, "", []);
  return { digest: `sha256:${copier.hash.digest("hex")}`, leftOut: copier.leftOut };
}

/** In each method, `relative` is the place in the copy, and `above` lists the folders being copied, to catch a loop. */
class Copier {
  readonly hash = createHash("sha256");
  readonly leftOut: string[] = [];
  private readonly spend = fileBudget();

  constructor(
    private readonly from: string,
    private readonly to: string,
    private readonly boundary: string,
    private readonly isWanted: (file: string) => boolean,
  ) {}

  copyFolder(source: string, relative: string, above: string[]): void {
    fs.mkdirSync(path.join(this.to, relative), { recursive: true });
    for (const name of fs.readdirSync(source).sort()) {
      const child = path.join(source, name);
      if (name === ".git" || child === this.to || !this.isWanted(child)) continue;
      this.copy(child, path.posix.join(relative, name), [...above, source]);
    }
  }

  private copy(source: string, relative: string, above: string[]): void {
    const stats = fs.lstatSync(source);
    this.spend(stats.isFile() ? stats.size : 0);
    if (stats.isSymbolicLink()) this.copyLink(source, relative, above);
    else if (stats.isDirectory()) this.copyFolder(source, relative, above);
    else if (stats.isFile()) this.copyFile(source, relative, stats);
    else this.leftOut.push(relative);
  }

  private copyFile(source: string, relative: string, stats: fs.Stats): void {
    // Published plugins often lose the execute permission of their programs.
    const mode = stats.mode & 0o100 || relative.startsWith("bin/") ? 0o755 : 0o644;
    const content = fs.readFileSync(source);
    fs.writeFileSync(path.join(this.to, relative), content, { mode, flag: "wx" });
    this.hash.update(JSON.stringify([relative, mode, content.length])).update(content);
  }

  private copyLink(link: string, relative: string, above: string[]): void {
    const target = fs.existsSync(link) ? fs.realpathSync.native(link) : undefined;
    if (!target || !this.mayLeadTo(target) || above.some((folder) => isUnder(target, folder)))
      this.leftOut.push(relative);
    // Windows lets few users make links.
    else if (!isUnder(this.from, target) || process.platform === "win32") this.copy(target, relative, above);
    else {
      const inner = path.relative(path.dirname(path.join(this.from, relative)), target);
      fs.symlinkSync(inner, path.join(this.to, relative));
      this.hash.update(JSON.stringify([relative, inner]));
    }
  }

  private mayLeadTo(target: string): boolean {
    const isInRepositoryData = path.relative(this.boundary, target).split(path.sep).includes(".git");
    return this.isWanted(target) && isUnder(this.boundary, target) && !isInRepositoryData;
  }
}

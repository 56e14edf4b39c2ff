import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import { append, closure, remembered } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { headerOf } from "./header.js";

/** The packages of a workspace, each known by its folder, and which of them import which. */
export class Packages {
  private readonly modulePaths: Map<string, string>;
  private readonly importPaths = new Map<string, string | undefined>();

  constructor(private readonly sources: Sources) {
    const { snapshot } = sources;
    const manifests = snapshot.filesNamed("go.mod");
    this.modulePaths = new Map(manifests.map((file) => [path.dirname(file), snapshot.derive(file, modulePathIn)]));
  }

  /** Undefined for a folder that is in no module, or is a vendored copy. */
  importPathOf(folder: string): string | undefined {
    return remembered<string, string | undefined>(this.importPaths, folder, () => {
      const top = foldersUpTo(path.parse(folder).root, folder).find((above) => this.modulePaths.has(above));
      const steps = top ? path.relative(top, folder).split(path.sep).filter(Boolean) : [];
      return top && steps[0] !== "vendor" ? [this.modulePaths.get(top), ...steps].join("/") : undefined;
    });
  }

  /** `folders`, and the packages that import them, transitively. */
  withImporters(folders: string[]): Set<string> {
    const importers = new Map<string, string[]>();
    for (const [folder, imported] of this.imports()) append(importers, imported, folder);
    return closure(folders, (folder) => importers.get(this.importPathOf(folder) ?? ""));
  }

  /** `folders`, and the packages that they import, transitively. */
  withImported(folders: string[]): Set<string> {
    const imports = new Map<string, string[]>();
    for (const [folder, imported] of this.imports()) append(imports, folder, imported);
    const byImportPath = new Map([...imports.keys()].map((folder) => [this.importPathOf(folder), folder]));
    return closure(folders, (folder) => imports.get(folder)?.flatMap((one) => byImportPath.get(one) ?? []));
  }

  private *imports(): Iterable<[folder: string, imported: string]> {
    const { files, snapshot } = this.sources;
    for (const file of files) {
      const folder = path.dirname(file);
      // Every package imports this, so that one with no other import is listed too.
      for (const imported of ["builtin", ...snapshot.derive(file, headerOf).imports]) yield [folder, imported];
    }
  }
}

function modulePathIn(text: string): string {
  return /^\s*module[\s(]+"?([^\s"]+)/m.exec(text)?.[1] ?? "";
}

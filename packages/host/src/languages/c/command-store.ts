import { createHash } from "node:crypto";
import path from "node:path";
import { entriesOf } from "../../files/disk.js";
import { modifiedAt, remove, writeWhole } from "../../files/tool-files.js";
import type { CompileCommand } from "./commands.js";

const MAX_KEPT = 12;

export function digestOf(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** Compilation databases in the cache folder, each in a folder that is named for what it was made from. */
export class CommandStore {
  constructor(private readonly folder: string) {}

  /** The latest first. */
  get names(): string[] {
    const names = entriesOf(this.folder).map(({ name }) => name);
    const keptAt = (name: string): number => modifiedAt(this.databaseOf(name));
    return names.filter(keptAt).sort((one, other) => keptAt(other) - keptAt(one));
  }

  folderOf(name: string): string {
    return path.join(this.folder, name);
  }

  databaseOf(name: string): string {
    return path.join(this.folderOf(name), "kept.json");
  }

  keep(name: string, commands: CompileCommand[]): void {
    for (const old of this.names.slice(MAX_KEPT - 1)) remove(this.folderOf(old));
    writeWhole(this.databaseOf(name), JSON.stringify(commands));
  }
}

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CannotWrite, LsphostError, messageOf } from "./errors.js";
import { withFileLock } from "./file-lock.js";

type Content = Record<string, unknown>;

/** For each earlier format version, how to turn its content into that of the next version. */
export type Migrations = Record<number, (content: Content) => Content>;

/**
 * A JSON file that lsphost writes for itself. It carries a format version, and only its user can read it. A file of an
 * earlier format is migrated as it is read, and is written in the present format at its next update.
 */
export class StoredFile<T extends object> {
  constructor(
    readonly file: string,
    private readonly formatVersion: number,
    private readonly empty: () => T,
    private readonly migrations: Migrations = {},
  ) {}

  read(): T {
    if (!existsSync(this.file)) return this.empty();
    return { ...this.empty(), ...this.migrated(this.parse()) };
  }

  /** Lets `change` alter the content under a lock, then replaces the file atomically. */
  async update<R>(change: (content: T) => R | Promise<R>): Promise<R> {
    return withFileLock(this.file, async () => {
      const content = this.read();
      const result = await change(content);
      await this.write(JSON.stringify({ formatVersion: this.formatVersion, ...content }, null, 2), { fsync: true });
      return result;
    });
  }

  /** For a cache with one writer: replaces whatever is there, with no lock and no wait for the disk. */
  replace(content: T): Promise<void> {
    return this.write(JSON.stringify({ formatVersion: this.formatVersion, ...content }), { fsync: false });
  }

  private async write(text: string, { fsync }: { fsync: boolean }): Promise<void> {
    // Loaded here, because it installs signal handlers that a mere reader should not get.
    const { default: writeFileAtomic } = await import("write-file-atomic");
    try {
      mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      await writeFileAtomic(this.file, `${text}\n`, { mode: 0o600, fsync });
    } catch (error) {
      throw new CannotWrite(this.file, error);
    }
  }

  private parse(): Content {
    try {
      return { ...JSON.parse(readFileSync(this.file, "utf8")) };
    } catch (error) {
      // The parser's message would quote the file, which can hold secrets.
      const cause = error instanceof SyntaxError ? "it is not valid JSON" : messageOf(error);
      throw new LsphostError("refused", `Cannot read ${this.file}: ${cause}. Repair it or move it away.`);
    }
  }

  private migrated(content: Content): Content {
    const version = content.formatVersion;
    if (version === this.formatVersion) return content;
    const migrate = typeof version === "number" ? this.migrations[version] : undefined;
    if (migrate) return this.migrated({ ...migrate(content), formatVersion: Number(version) + 1 });
    const versions = `format ${version}, and this lsphost reads format ${this.formatVersion}`;
    throw new LsphostError("refused", `${this.file} has ${versions}. Upgrade lsphost.`);
  }
}

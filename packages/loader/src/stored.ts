import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { LsphostError, messageOf } from "./errors.js";

/** A JSON file that lsphost writes for itself. It carries a format version, and only its user can read it. */
export class StoredFile<T extends object> {
  constructor(
    readonly file: string,
    private readonly formatVersion: number,
    private readonly empty: () => T,
  ) {}

  read(): T {
    if (!existsSync(this.file)) return this.empty();
    let stored: T & { formatVersion?: number };
    try {
      stored = { ...this.empty(), ...JSON.parse(readFileSync(this.file, "utf8")) };
    } catch (error) {
      throw new LsphostError("refused", `Cannot read ${this.file}: ${messageOf(error)}. Repair it or move it away.`);
    }
    if (stored.formatVersion === this.formatVersion) return stored;
    const versions = `format ${stored.formatVersion}, and this lsphost reads format ${this.formatVersion}`;
    throw new LsphostError("refused", `${this.file} has ${versions}. Upgrade lsphost.`);
  }

  /** Lets `change` alter the content under a lock, then replaces the file atomically. */
  async update<R>(change: (content: T) => R | Promise<R>): Promise<R> {
    // Loaded here, because both install signal handlers that a mere reader should not get.
    const { default: lockfile } = await import("proper-lockfile");
    const { default: writeFileAtomic } = await import("write-file-atomic");
    mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
    const retries = { retries: 150, minTimeout: 10, maxTimeout: 100 };
    const release = await lockfile.lock(this.file, { realpath: false, stale: 5000, retries }).catch((error) => {
      throw new LsphostError("refused", `Cannot lock ${this.file}: ${messageOf(error)}. Try again.`);
    });
    try {
      const content = this.read();
      const result = await change(content);
      const text = JSON.stringify({ formatVersion: this.formatVersion, ...content }, null, 2);
      await writeFileAtomic(this.file, `${text}\n`, { mode: 0o600 });
      return result;
    } finally {
      await release();
    }
  }
}

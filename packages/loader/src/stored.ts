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
      // The parser's message would quote the file, which can hold secrets.
      const cause = error instanceof SyntaxError ? "it is not valid JSON" : messageOf(error);
      throw new LsphostError("refused", `Cannot read ${this.file}: ${cause}. Repair it or move it away.`);
    }
    if (stored.formatVersion === this.formatVersion) return stored;
    const versions = `format ${stored.formatVersion}, and this lsphost reads format ${this.formatVersion}`;
    throw new LsphostError("refused", `${this.file} has ${versions}. Upgrade lsphost.`);
  }

  /** Lets `change` alter the content under a lock, then replaces the file atomically. */
  async update<R>(change: (content: T) => R | Promise<R>): Promise<R> {
    // Loaded here, because it installs signal handlers that a mere reader should not get.
    const { default: writeFileAtomic } = await import("write-file-atomic");
    return withFileLock(this.file, async () => {
      const content = this.read();
      const result = await change(content);
      const text = JSON.stringify({ formatVersion: this.formatVersion, ...content }, null, 2);
      await writeFileAtomic(this.file, `${text}\n`, { mode: 0o600 });
      return result;
    });
  }
}

/** Runs `work` while no other process holds the lock of `file`, which need not exist. */
export async function withFileLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // By default a lock that went stale, as over a laptop's sleep, throws from a timer and ends the process.
  const options = { realpath: false, stale: 5000, onCompromised: (): void => {} };
  const retries = { retries: 150, minTimeout: 10, maxTimeout: 100 };
  const release = await lockfile
    .lock(file, options)
    // The library would retry on any error, such as a full disk.
    .catch((error) => (error.code === "ELOCKED" ? lockfile.lock(file, { ...options, retries }) : Promise.reject(error)))
    .catch((error) => {
      throw new LsphostError("refused", `Cannot lock ${file}: ${messageOf(error)}. Try again.`);
    });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

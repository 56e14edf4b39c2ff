import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import path from "node:path";

const MAX_BYTES = 2 * 1024 * 1024;
const MAX_ENTRY_CHARACTERS = 20_000;

/** A server's log file. It and one predecessor are kept, so it is bounded. */
export class ServerLog {
  /** Whether protocol messages are logged too. */
  tracing = false;
  private size: number | undefined;

  constructor(
    readonly file: string,
    readonly mask: (text: string) => string,
  ) {}

  write(channel: string, text: string): void {
    const entry = `${new Date().toISOString()} ${channel} ${this.mask(text).slice(0, MAX_ENTRY_CHARACTERS).trimEnd()}\n`;
    try {
      if (this.size === undefined) mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      this.size ??= statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
      if (this.size > MAX_BYTES) {
        renameSync(this.file, `${this.file}.1`);
        this.size = 0;
      }
      appendFileSync(this.file, entry, { mode: 0o600 });
      this.size += Buffer.byteLength(entry);
    } catch {
      // A read-only or full disk must not cost the caller an answer.
      this.size = undefined;
    }
  }
}

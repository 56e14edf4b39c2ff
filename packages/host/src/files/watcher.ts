import { type FSWatcher, readFileSync, statfsSync, watch } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";

/** NFS, SMB, CIFS, SMB2, 9P (WSL's Windows drives) and FUSE: writes from the other side raise no event. */
const REMOTE_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x01021997, 0x65735546];

/**
 * Says which names changed in which folders, with no delay. Linux queues an inotify event before the write returns,
 * so one full turn of the event loop collects every finished write. Other systems promise no such thing, and there,
 * as when the watch limit is reached, `collect` asks for a scan.
 */
export class Watcher {
  private static eventsSeen = 0;
  private readonly watchers = new Map<string, FSWatcher>();
  private touched = new Map<string, Set<string>>();
  private eventsAtLastCollect = Watcher.eventsSeen;
  private queueLimit = Number.POSITIVE_INFINITY;
  private isExact = false;

  constructor(root: string) {
    if (process.platform !== "linux" || process.env.LSPHOST_WATCH === "scan") return;
    try {
      this.queueLimit = Number(readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
      this.isExact = !REMOTE_FILE_SYSTEMS.includes(statfsSync(root).type);
    } catch {
      // Without the queue's size an overflow would go unnoticed, so scans it is.
    }
  }

  /** Call before reading the folder, so that no write falls between the two. */
  add(folder: string): void {
    if (!this.isExact) return;
    this.remove(folder);
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        Watcher.eventsSeen++;
        if (name) this.touched.set(folder, (this.touched.get(folder) ?? new Set()).add(name));
      });
      this.watchers.set(
        folder,
        watcher.on("error", () => this.close()),
      );
    } catch (error) {
      if (!["ENOENT", "ENOTDIR", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) this.close();
    }
  }

  remove(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }

  /** Lets the event loop read all that the kernel has queued. The first turn may end a poll that began too early. */
  async settle(): Promise<void> {
    await nextTurn();
    await nextTurn();
  }

  /** The names touched since the last call, by folder; undefined if events may have been lost. */
  collect(): Map<string, Set<string>> | undefined {
    const { touched } = this;
    this.touched = new Map();
    // The queue is shared by the whole process, and Node drops the kernel's notice of an overflow.
    const mayHaveOverflowed = Watcher.eventsSeen - this.eventsAtLastCollect >= this.queueLimit / 2;
    this.eventsAtLastCollect = Watcher.eventsSeen;
    return this.isExact && !mayHaveOverflowed ? touched : undefined;
  }

  close(): void {
    this.isExact = false;
    for (const folder of this.watchers.keys()) this.remove(folder);
  }
}

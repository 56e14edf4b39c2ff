import type { Readable, Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { execa, type ResultPromise } from "execa";
import type { ServerLog } from "./log.js";

const STDERR_TAIL_CHARACTERS = 1500;
const MAX_UNENDED_LINE = 65_536;
const LAST_WORDS_MS = 200;

export interface Command {
  file: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

/** A server's process and all that it starts. */
export class ServerProcess {
  readonly pid: number | undefined;
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Resolves, once the tree is gone, to how the process ended. */
  readonly ended: Promise<string>;
  private tail = "";
  private unendedLine = "";

  constructor(
    { file, args, cwd, env }: Command,
    private readonly log: ServerLog,
    private readonly platform: string = process.platform,
  ) {
    // Detached, it leads a process group, which one signal ends whole. execa runs Windows `.cmd` shims.
    const detached = platform !== "win32";
    const child = execa(file, args, { cwd, env, extendEnv: false, detached, buffer: false, reject: false });
    ({ pid: this.pid, stdin: this.stdin, stdout: this.stdout } = child);
    log.write("start", `${[file, ...args].join(" ")} (pid ${this.pid}, in ${cwd})`);
    const decoder = new StringDecoder();
    child.stderr.on("data", (chunk: Buffer) => this.recordStderr(decoder.write(chunk)));
    const reaper = detached && this.pid ? startReaper(this.pid) : undefined;

    const exit = new Promise<string>((resolve) => {
      child.on("exit", (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
      void child.then((result) => resolve(`could not be started (${result.originalMessage ?? result.code})`));
    });
    this.ended = exit.then(async (how) => {
      this.kill();
      reaper?.kill("SIGKILL");
      // A grandchild that left the group can hold the pipes open for ever.
      const timer = setTimeout(() => {
        for (const pipe of [child.stdout, child.stderr, child.stdin]) pipe.destroy();
      }, LAST_WORDS_MS);
      await Promise.all([child, reaper]);
      clearTimeout(timer);
      if (this.unendedLine) this.recordStderr("\n");
      log.write("exit", how);
      return how;
    });
  }

  get stderrTail(): string {
    return (this.tail + this.log.mask(this.unendedLine)).slice(-STDERR_TAIL_CHARACTERS).trim();
  }

  kill(): void {
    if (!this.pid) return;
    if (this.platform === "win32") {
      void execa("taskkill", ["/pid", String(this.pid), "/t", "/f"], { reject: false });
      return;
    }
    try {
      process.kill(-this.pid, "SIGKILL");
    } catch {
      // The group is already empty.
    }
  }

  /** Whole lines only, so that a secret split across two chunks is still masked. */
  private recordStderr(text: string): void {
    const all = this.unendedLine + text;
    const end = all.length > MAX_UNENDED_LINE && !all.includes("\n") ? all.length : all.lastIndexOf("\n") + 1;
    this.unendedLine = all.slice(end);
    if (end === 0) return;
    this.log.write("stderr", all.slice(0, end));
    this.tail = (this.tail + this.log.mask(all.slice(0, end))).slice(-STDERR_TAIL_CHARACTERS);
  }
}

/** Ends the group when our end of a pipe closes, which happens even if this process is killed outright. */
function startReaper(group: number): ResultPromise {
  const args = ["-c", 'read _; kill -s KILL -- "-$1"', "lsphost-reaper", String(group)];
  const stdio = ["pipe", "ignore", "ignore"] as const;
  return execa("/bin/sh", args, { cwd: "/", env: {}, extendEnv: false, detached: true, stdio, reject: false });
}

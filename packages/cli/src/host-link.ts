import path from "node:path";
import { findWorkspace, printable, realPath } from "@lsphost/base";
import { type CallOptions, type DaemonIdentity, DaemonLink, DaemonUnavailable, type Link } from "@lsphost/daemon";
import { bundlePath, loadBundle } from "./bundles.js";
import { writeToProcess } from "./output.js";
import type { GlobalFlags } from "./root-command.js";

/** Goes through the daemon, or to a host in this process where that was asked for or there can be no daemon. */
export class HostLink implements Link {
  readonly identity: DaemonIdentity;
  private readonly daemon: DaemonLink;
  private usesDaemon: boolean;
  private inProcess: Link | undefined;

  constructor({ root, pluginDir = [], daemon = true }: GlobalFlags) {
    this.identity = {
      root: root === undefined ? findWorkspace(process.cwd()) : realPath(path.resolve(root)),
      pluginDirs: pluginDir.map((folder) => realPath(path.resolve(folder))),
      script: bundlePath("daemon"),
      bundle: bundlePath("main"),
    };
    this.daemon = new DaemonLink(this.identity);
    this.usesDaemon = daemon;
  }

  async useDaemonOnlyIfRunning(): Promise<void> {
    this.usesDaemon &&= await this.daemon.isRunning();
  }

  async call<T>(method: string, params: unknown, options?: CallOptions): Promise<T> {
    if (this.usesDaemon) {
      try {
        return await this.daemon.call<T>(method, params, options);
      } catch (error) {
        if (!(error instanceof DaemonUnavailable)) throw error;
        this.usesDaemon = false;
        writeToProcess("stderr", `lsphost: ${printable(explain(error))}\n`);
      }
    }
    this.inProcess ??= loadBundle("main").inProcessLink(this.identity);
    return this.inProcess.call<T>(method, params, options);
  }

  async close(): Promise<void> {
    await this.daemon.close();
    await this.inProcess?.close();
  }
}

function explain({ code, message }: DaemonUnavailable): string {
  if (code === "socket_denied") return `running without the daemon, so servers start afresh (${message}).`;
  return `the daemon failed to start (${message}). This call runs in its own process; --no-daemon skips the attempt.`;
}

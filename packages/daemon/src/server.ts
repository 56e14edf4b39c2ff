import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { LsphostError } from "@lsphost/base";
import { createHost, type Host } from "@lsphost/host";
import { buildOf, type DaemonIdentity } from "./address.js";
import { replyFor } from "./errors.js";
import type { MethodContext, Methods } from "./link.js";
import { reportListening } from "./parent.js";
import { type Invocation, type Reply, receive, send } from "./wire.js";

const TICK_MS = 1000;

/** Runs this process as the daemon, and tells its parent once it listens. */
export async function serve(identity: DaemonIdentity & { address: string }, methods: Methods): Promise<void> {
  const daemon = new Daemon(identity, await createHost(identity), methods);
  await daemon.listen(identity.address);
  reportListening();
}

class Daemon {
  private readonly server: Server = createServer((socket) => this.accept(socket));
  /** The connections whose call is running. */
  private readonly busy = new Set<Socket>();
  private readonly build: string;
  /** False once the socket's file has been removed or replaced. */
  private isReachable = (): boolean => true;
  private lastUsed = Date.now();
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly identity: DaemonIdentity,
    private readonly host: Host,
    private readonly methods: Methods,
  ) {
    this.build = buildOf(identity);
  }

  async listen(address: string): Promise<void> {
    await once(this.server.listen(address), "listening");
    const inodeNow = (): number | undefined =>
      process.platform === "win32" ? 0 : statSync(address, { throwIfNoEntry: false })?.ino;
    const inode = inodeNow();
    this.isReachable = () => inodeNow() === inode;
    setInterval(() => this.tick(), TICK_MS);
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => this.exit());
    process.on("unhandledRejection", (error) => this.host.log(error));
    process.on("uncaughtExceptionMonitor", (error) => this.host.log(error));
  }

  private accept(socket: Socket): void {
    const callerLeft = new AbortController();
    socket.on("error", () => {});
    socket.on("close", () => this.busy.has(socket) && callerLeft.abort());
    receive<Invocation>(socket, async (invocation) => {
      if (this.stopping) return void socket.destroy();
      this.busy.add(socket);
      let isLast = false;
      const reply = await this.answer(invocation, {
        host: this.host,
        env: invocation?.env,
        signal: callerLeft.signal,
        onProgress: (message) => send(socket, { type: "progress", message }),
        beforeWriting: async () => {
          await new Promise<void>((resolve) => send(socket, { type: "writing" }, resolve));
          callerLeft.signal.throwIfAborted();
        },
        daemon: { stopAfterThisCall: () => (isLast = true) },
      });
      this.busy.delete(socket);
      this.lastUsed = Date.now();
      if (isLast) await this.stop();
      // A call cut short by the stop is better asked again, of the next daemon.
      if (this.stopping && !isLast) socket.destroy();
      else send(socket, reply, () => isLast && process.exit(0));
    });
  }

  private async answer(invocation: Invocation, context: MethodContext): Promise<Reply> {
    try {
      const method = this.methods[invocation.method];
      if (!method) throw new LsphostError("bad_input", `The daemon has no method "${invocation.method}".`);
      return { type: "result", value: await method(invocation.params as never, context) };
    } catch (error) {
      if (!(error instanceof LsphostError) && !context.signal?.aborted) this.host.log(error);
      return replyFor(error);
    }
  }

  private tick(): void {
    for (const socket of this.busy) send(socket, { type: "alive" });
    if (this.busy.size > 0) return;
    const isIdle = !this.host.hasLiveServers && Date.now() - this.lastUsed > this.host.settings.timeouts.daemonIdle;
    const isOutdated = buildOf(this.identity) !== this.build || !existsSync(this.host.root);
    if (isIdle || isOutdated || !this.isReachable()) this.exit();
  }

  private stop(): Promise<void> {
    // Closing removes the socket, which may be a successor's by now.
    if (!this.stopping && this.isReachable()) this.server.close();
    this.stopping ??= this.host.close().catch((error) => this.host.log(error));
    return this.stopping;
  }

  private exit(): void {
    if (!this.stopping) void this.stop().then(() => process.exit(0));
  }
}

import { connect, type Socket } from "node:net";
import { LsphostError } from "@lsphost/base";
import { claimSocketFolder, type DaemonIdentity, socketPath } from "./address.js";
import { DaemonLost, DaemonUnavailable, errorIn } from "./errors.js";
import type { CallOptions, Link } from "./link.js";
import { type Reply, receive, send } from "./wire.js";

const MAX_ATTEMPTS = 3;
/** A working daemon speaks every second. */
const SILENCE_LIMIT_MS = 15_000;
const NOBODY_LISTENS = ["ENOENT", "ECONNREFUSED", "ECONNRESET", "ENOTSOCK"];

const SILENT = `The daemon has been silent for ${SILENCE_LIMIT_MS / 1000} s. Resume or end its process, or use --no-daemon.`;
const ENDED_AGAIN = `The daemon ended ${MAX_ATTEMPTS} times with no answer. Try --no-daemon, and see: lsphost logs`;
const ENDED_DURING_EDIT =
  "The daemon ended during an edit, which was not repeated. To see whether it was made: lsphost undo --list";

/** Finds the workspace's daemon, or starts it. */
export class DaemonLink implements Link {
  /** The connection of the last call, kept for the next. */
  private idleSocket: Socket | undefined;

  constructor(private readonly identity: DaemonIdentity) {}

  async isRunning(): Promise<boolean> {
    const socket = await this.connect({ mayStart: false }).catch(() => undefined);
    socket?.destroy();
    return socket !== undefined;
  }

  async call<T>(method: string, params: unknown, options: CallOptions = {}): Promise<T> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { idleSocket } = this;
      this.idleSocket = undefined;
      const socket = idleSocket?.writable ? idleSocket : await this.connect({ mayStart: true });
      if (!socket) continue;
      send(socket, { method, params, env: process.env });
      const answer = await answerOn(socket, options).catch((error: unknown) => {
        socket.destroy();
        throw error;
      });
      if (!answer) continue;
      await this.close();
      this.idleSocket = socket
        .setTimeout(0)
        .removeAllListeners("data")
        .removeAllListeners("timeout")
        .removeAllListeners("close");
      return answer.value as T;
    }
    throw new DaemonLost(ENDED_AGAIN);
  }

  async close(): Promise<void> {
    this.idleSocket?.destroy();
  }

  private async connect({ mayStart }: { mayStart: boolean }): Promise<Socket | undefined> {
    try {
      claimSocketFolder();
      const address = socketPath(this.identity);
      const socket = await connectIfListening(address);
      if (socket || !mayStart) return socket;
      const { startDaemon } = await import("./start.js");
      return await startDaemon(this.identity, address, () => connectIfListening(address));
    } catch (error) {
      throw error instanceof LsphostError ? error : DaemonUnavailable.from(error);
    }
  }
}

function connectIfListening(address: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(address, () => resolve(socket));
    socket.on("error", (error: NodeJS.ErrnoException) =>
      NOBODY_LISTENS.includes(error.code ?? "") ? resolve(undefined) : reject(error),
    );
  });
}

/** Undefined if the daemon went away before it had changed anything. */
function answerOn(socket: Socket, { signal, onProgress }: CallOptions): Promise<{ value: unknown } | undefined> {
  let onAbort: () => void;
  return new Promise<{ value: unknown } | undefined>((resolve, reject) => {
    let isWriting = false;
    onAbort = () => reject(signal?.reason);
    if (signal?.aborted) onAbort();
    signal?.addEventListener("abort", onAbort);
    socket.setTimeout(SILENCE_LIMIT_MS, () => reject(new DaemonLost(SILENT)));
    receive<Reply>(socket, (reply) => {
      if (reply.type === "progress") onProgress?.(reply.message);
      else if (reply.type === "writing") isWriting = true;
      else if (reply.type === "result") resolve(reply);
      else if (reply.type === "error") reject(errorIn(reply));
    });
    socket.on("close", () => (isWriting ? reject(new DaemonLost(ENDED_DURING_EDIT)) : resolve(undefined)));
  }).finally(() => signal?.removeEventListener("abort", onAbort));
}

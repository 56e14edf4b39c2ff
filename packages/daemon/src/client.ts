import { connect, type Socket } from "node:net";
import { LsphostError, messageOf } from "@lsphost/host";
import { claimSocketFolder, type Identity, socketPath } from "./address.js";
import { type CallOptions, DaemonLost, type Link } from "./link.js";
import { type Reply, receive, send } from "./wire.js";

const MAX_ATTEMPTS = 3;
/** A working daemon speaks every second. */
const SILENCE_LIMIT_MS = 15_000;
const NOBODY_LISTENS = ["ENOENT", "ECONNREFUSED", "ECONNRESET", "ENOTSOCK"];

/** There can be no daemon for this caller, as in a sandbox. Nothing has been run. */
export class SocketDenied extends Error {
  override readonly name = "SocketDenied";
}

/** Finds the workspace's daemon, or starts it. */
export class DaemonLink implements Link {
  /** The connection of the last call, kept for the next. */
  private spare: Socket | undefined;

  constructor(private readonly identity: Identity) {}

  async isRunning(): Promise<boolean> {
    const socket = await this.reach(false).catch(() => undefined);
    socket?.destroy();
    return socket !== undefined;
  }

  async call<T>(method: string, params: unknown, options: CallOptions = {}): Promise<T> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { spare } = this;
      this.spare = undefined;
      const socket = spare?.writable ? spare : await this.reach(true);
      if (!socket) continue;
      send(socket, { method, params, env: process.env });
      const answer = await answerOn(socket, options).catch((error: unknown) => {
        socket.destroy();
        throw error;
      });
      if (!answer) continue;
      await this.close();
      this.spare = socket
        .setTimeout(0)
        .removeAllListeners("data")
        .removeAllListeners("timeout")
        .removeAllListeners("close");
      return answer.value as T;
    }
    throw new DaemonLost(
      `The daemon ended ${MAX_ATTEMPTS} times with no answer. Try --no-daemon, and see: lsphost logs`,
    );
  }

  async close(): Promise<void> {
    this.spare?.destroy();
  }

  private async reach(mayStart: boolean): Promise<Socket | undefined> {
    try {
      claimSocketFolder();
      const address = socketPath(this.identity);
      const socket = await dial(address);
      if (socket || !mayStart) return socket;
      const { startDaemon } = await import("./start.js");
      return await startDaemon(this.identity, address, () => dial(address));
    } catch (error) {
      throw error instanceof LsphostError ? error : new SocketDenied(messageOf(error));
    }
  }
}

function dial(address: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(address, () => resolve(socket));
    socket.on("error", (error: NodeJS.ErrnoException) =>
      NOBODY_LISTENS.includes(error.code ?? "") ? resolve(undefined) : reject(error),
    );
  });
}

/** Undefined if the daemon went away before it had changed anything. */
function answerOn(socket: Socket, { signal, onProgress }: CallOptions): Promise<{ value: unknown } | undefined> {
  let leave: () => void;
  return new Promise<{ value: unknown } | undefined>((resolve, reject) => {
    let isWriting = false;
    leave = () => reject(signal?.reason);
    if (signal?.aborted) leave();
    signal?.addEventListener("abort", leave);
    socket.setTimeout(SILENCE_LIMIT_MS, () => {
      reject(
        new DaemonLost(
          `The daemon has been silent for ${SILENCE_LIMIT_MS / 1000} s. Resume or end its process, or use --no-daemon.`,
        ),
      );
    });
    receive<Reply>(socket, (reply) => {
      if (reply.type === "progress") onProgress?.(reply.message);
      else if (reply.type === "writing") isWriting = true;
      else if (reply.type === "result") resolve(reply);
      else if (reply.type === "error") reject(errorOf(reply));
    });
    socket.on("close", () => {
      if (!isWriting) resolve(undefined);
      else
        reject(
          new DaemonLost(
            "The daemon ended during an edit, which was not repeated. To see whether it was made: lsphost undo --list",
          ),
        );
    });
  }).finally(() => signal?.removeEventListener("abort", leave));
}

export function errorOf({ code, message }: { code?: string; message: string }): Error {
  return code ? new LsphostError(code as LsphostError["code"], message) : new Error(message);
}

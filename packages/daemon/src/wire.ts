import type { Socket } from "node:net";
import type { Environment, LsphostError } from "@lsphost/base";

/** A connection carries one call at a time. Closing it cancels the call. */
export interface Invocation {
  method: string;
  params: unknown;
  env: Environment;
}

export type Reply =
  | { type: "alive" }
  | { type: "progress"; message: string }
  | { type: "writing" }
  | { type: "result"; value: unknown }
  | ErrorReply;

export interface ErrorReply {
  type: "error";
  message: string;
  /** For bad input or a refusal. */
  code?: LsphostError["code"];
  /** For an error of the system, such as EPERM. */
  systemCode?: string;
}

export function send(socket: Socket, message: Invocation | Reply, onSent?: () => void): void {
  socket.write(`${JSON.stringify(message)}\n`, onSent);
}

/** JSON lines: a protocol library would cost a warm call a third of its time. */
export function receive<T>(socket: Socket, onMessage: (message: T) => void): void {
  let unended = "";
  socket.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unended + lines[0];
    unended = lines.pop() ?? "";
    for (const line of lines) {
      let message: T;
      try {
        message = JSON.parse(line);
      } catch {
        socket.destroy();
        return;
      }
      onMessage(message);
    }
  });
}

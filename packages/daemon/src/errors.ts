import { LsphostError, messageOf } from "@lsphost/base";
import type { ErrorReply } from "./wire.js";

/** How the system refuses a socket, or a file in the sockets' folder, as it does in a sandbox. */
const DENIALS = ["EPERM", "EACCES", "EROFS", "EAFNOSUPPORT", "EOPNOTSUPP", "ENOTSUP", "ENOSYS"];

/** This caller can have no daemon. Nothing has been run, so it may run the call itself. */
export class DaemonUnavailable extends Error {
  override readonly name = "DaemonUnavailable";

  constructor(
    readonly code: "socket_denied" | "start_failed",
    message: string,
  ) {
    super(message);
  }

  static from(error: unknown): DaemonUnavailable {
    if (error instanceof DaemonUnavailable) return error;
    const isDenied = DENIALS.includes(systemCodeOf(error) ?? "");
    return new DaemonUnavailable(isDenied ? "socket_denied" : "start_failed", messageOf(error));
  }
}

/** The daemon gave no answer, and trying again is unsafe or has not helped. */
export class DaemonLost extends Error {
  override readonly name = "DaemonLost";
  readonly code = "daemon_lost";
}

/** Each bundle has its own copy of the class, so `instanceof` misses an error that another bundle threw. */
export function isLsphostError(error: unknown): error is LsphostError {
  return error instanceof Error && error.name === "LsphostError";
}

export function replyFor(error: unknown): ErrorReply {
  if (isLsphostError(error)) return { type: "error", code: error.code, message: error.message };
  return { type: "error", systemCode: systemCodeOf(error), message: messageOf(error) };
}

/** The error that `replyFor` was given, on the caller's side. */
export function errorIn({ code, systemCode, message }: ErrorReply): Error {
  return code ? new LsphostError(code, message) : Object.assign(new Error(message), { code: systemCode });
}

function systemCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

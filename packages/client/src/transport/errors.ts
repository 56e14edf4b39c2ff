export type Fault =
  /** The process is gone: it exited, never finished the handshake, or wrote something other than the protocol. */
  | "exited"
  | "no_handshake"
  | "not_protocol"
  /** The wait ended first: for a reply or for loading, or for diagnostics to be published. */
  | "timeout"
  | "no_publish"
  | "unsupported"
  /** It lives, and refused this one question. */
  | "rejected"
  /** It could not load the build, has no build that holds the file, or cut its answer. */
  | "build_failed"
  | "not_in_build"
  | "capped"
  /** It would have to run the project's code, and may not. */
  | "not_trusted";

/** Why a server gave no answer, or only a part of one. The message completes a sentence that starts with its name. */
export class ServerError extends Error {
  override readonly name = "ServerError";

  constructor(
    readonly kind: Fault,
    message: string,
    /** A whole sentence, where there is a better next step than to read the log. */
    readonly remedy?: string,
    /** The last that the process wrote before it ended. */
    readonly stderr?: string,
  ) {
    super(message);
  }

  /** Whether a question about another file would fail in the same way. */
  get affectsAllFiles(): boolean {
    return !["rejected", "build_failed", "not_in_build", "capped"].includes(this.kind);
  }

  get messageWithStderr(): string {
    return this.stderr ? `${this.message}. Its stderr ends:\n${this.stderr}` : this.message;
  }
}

export function seconds(milliseconds: number): string {
  return `${milliseconds / 1000} s`;
}

/** Bad input or a refusal. The message names the cause and the next step. */
export class LsphostError extends Error {
  override readonly name = "LsphostError";

  constructor(
    readonly code: "bad_input" | "not_found" | "ambiguous" | "limit" | "refused",
    message: string,
  ) {
    super(message);
  }
}

/** One of lsphost's own files could not be written, as in a full or read-only home. */
export class CannotWrite extends LsphostError {
  readonly problem: string;
  readonly remedy = "Check permissions and free space there, or set LSPHOST_HOME to a folder that can be written.";

  constructor(file: string, cause: unknown) {
    super("refused", "");
    this.problem = `Cannot write ${file}: ${messageOf(cause)}`;
    this.message = `${this.problem}. ${this.remedy}`;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

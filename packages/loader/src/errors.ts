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

export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Something wrong in a manifest or settings file. An error means that a part of it was skipped. */
export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
  remedy: string;
}

export function formatProblem({ file, line, column, severity, message, remedy }: Problem): string {
  return `${file}:${line}:${column}: ${severity}: ${message} ${remedy}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

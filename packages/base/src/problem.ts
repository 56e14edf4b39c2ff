export interface Place {
  file: string;
  line: number;
  column: number;
}

/**
 * - `unreadable`: a whole file or folder could not be read.
 * - `server_skipped`: a server, or a setting for one, is faulty and was left out.
 * - `option_missing`: a server waits for a value of a required option.
 * - `not_trusted`: a project's setting waits for `lsphost trust`.
 */
export type ProblemCode = "unreadable" | "server_skipped" | "option_missing" | "not_trusted";

/** Something wrong in a manifest or settings file. An error means that a part of it was skipped. */
export interface Problem extends Place {
  severity: "error" | "warning";
  /** Present when the problem may have cost a server. */
  code?: ProblemCode;
  message: string;
  remedy: string;
}

export function formatProblem({ file, line, column, severity, message, remedy }: Problem): string {
  return `${file}:${line}:${column}: ${severity}: ${message} ${remedy}`;
}

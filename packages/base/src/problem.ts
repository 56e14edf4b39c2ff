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

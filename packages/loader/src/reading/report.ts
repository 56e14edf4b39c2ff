import type { Problem, ProblemCode } from "@lsphost/base";

export type KeyPath = (string | number)[];

/** Records a problem with the value at a path of keys. */
export type Report = (
  severity: Problem["severity"],
  at: KeyPath,
  message: string,
  remedy: string,
  code?: ProblemCode,
) => void;

/** Reports places relative to `prefix`. */
export function within(report: Report, ...prefix: KeyPath): Report {
  return (severity, at, ...rest) => report(severity, [...prefix, ...at], ...rest);
}

/** For the parts of a file in which any error leaves a server out. */
export function skippingServer(report: Report): Report {
  return (severity, at, message, remedy, code) =>
    report(severity, at, message, remedy, code ?? (severity === "error" ? "server_skipped" : undefined));
}

/** For problems with a file or folder as a whole. */
export function reportOnWhole(file: string, problems: Problem[]): Report {
  return (severity, _, message, remedy, code) => {
    problems.push({ severity, code, file, line: 1, column: 1, message, remedy });
  };
}

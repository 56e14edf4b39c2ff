import { type Item, printable } from "@lsphost/host";

const LEVELS = { error: "error", warning: "warning", info: "notice", hint: "notice" };

/** A workflow command that GitHub Actions shows on the finding's line. */
export function annotation({
  path,
  line,
  column,
  endLine,
  endColumn,
  severity = "error",
  message = "",
  source,
  code,
}: Item): string {
  // GitHub takes columns only for a finding on one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = { file: path, line, endLine, ...columns, title: [source, code].join(" ").trim() };
  const written = Object.entries(properties).map(([name, value]) => `${name}=${escaped(String(value), /[%\n:,]/g)}`);
  return `::${LEVELS[severity]} ${written.join(",")}::${escaped(message, /[%\n]/g)}`;
}

export function warningAnnotation(message: string): string {
  return `::warning title=lsphost::${escaped(message, /[%\n]/g)}`;
}

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}

import { isAbsolute, posix, relative, sep } from "node:path";
import { printable, workTreeAbove } from "@lsphost/base";
import type { Item, Result } from "@lsphost/host";

const LEVELS = { error: "error", warning: "warning", info: "notice", hint: "notice" };

/** Workflow commands for GitHub Actions, which reads paths from the top of the repository. */
export function annotations({ items, reason }: Result, root: string): string {
  const prefix = relative(workTreeAbove(root) ?? root, root).replaceAll(sep, "/");
  const lines = items.map((item) =>
    annotation(isAbsolute(item.path) ? item : { ...item, path: posix.join(prefix, item.path) }),
  );
  return [...lines, ...(reason ? [`::warning title=lsphost::${escaped(reason, /[%\n]/g)}`] : [])].join("\n");
}

function annotation({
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

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}

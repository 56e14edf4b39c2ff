import { toPath } from "@lsphost/client";
import type { Diagnostic, Range } from "vscode-languageserver-protocol";
import type { Item, Result, Severity } from "./types.js";
import { isUnder, realPath } from "./workspace/root.js";
import { readOrEmpty, splitLines } from "./workspace/text.js";
import type { Workspace } from "./workspace/workspace.js";

export const SEVERITIES: Severity[] = ["error", "warning", "info", "hint"];
const MAX_LINE_CHARACTERS = 1000;
const FILES_NAMED = 3;

/** "not installed" is a bundled server that is simply not on; "no server" is one that the user chose. */
export type GapKind = "failed" | "no server" | "not installed";

/** What an answer lacks, grouped by cause. */
export class Gaps {
  readonly byCause = new Map<string, { kind: GapKind; files: Set<string> }>();

  constructor(private readonly workspace: Workspace) {}

  add(cause: string, file?: string, kind: GapKind = "failed"): void {
    const gap = this.byCause.get(cause) ?? { kind, files: new Set<string>() };
    if (file) gap.files.add(file);
    this.byCause.set(cause, gap);
  }

  describe(cause: string): string {
    const files = [...(this.byCause.get(cause)?.files ?? [])];
    if (files.length === 0) return cause;
    const named = files.slice(0, FILES_NAMED).map((file) => this.workspace.display(file));
    const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : "";
    return `Left out ${named.join(", ")}${more}: ${cause}`;
  }

  /** `hasAnswer` says whether any part of the question was answered. */
  verdict(hasAnswer: boolean): Pick<Result, "status" | "reason"> {
    if (this.byCause.size === 0) return { status: "complete" };
    const reason = [...this.byCause.keys()].map((cause) => this.describe(cause)).join("\n");
    return { status: hasAnswer ? "partial" : "unavailable", reason };
  }
}

export function resultOf<T>(items: T[], gap?: string): Result<T> {
  return gap ? { status: "partial", reason: gap, items } : { status: "complete", items };
}

/** Turns LSP ranges into items, reading each file once. */
export class ItemMaker {
  private readonly files = new Map<string, { path: string; lines?: string[] }>();
  private readonly paths = new Map<string, string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly linesOf: (file: string) => string[] = (file) => splitLines(readOrEmpty(file)),
  ) {}

  /** The real path behind a URI, which a server may have reached through a link. */
  fileOf(uri: string): string {
    let file = this.paths.get(uri);
    if (file === undefined) {
      file = toPath(uri);
      const isKnown = file === uri || (isUnder(this.workspace.root, file) && this.workspace.tree.isWatched(file));
      if (!isKnown) file = realPath(file);
      this.paths.set(uri, file);
    }
    return file;
  }

  at(file: string, { start, end }: Range): Item {
    const source = this.files.get(file) ?? { path: this.workspace.display(file) };
    this.files.set(file, source);
    source.lines ??= this.linesOf(file);
    return {
      path: source.path,
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
      text: source.lines[start.line]?.slice(0, MAX_LINE_CHARACTERS) ?? "",
    };
  }

  diagnostic(file: string, { range, severity = 1, message, source, code }: Diagnostic, serverName: string): Item {
    const text = typeof message === "string" ? message : message.value;
    const item = {
      ...this.at(file, range),
      severity: SEVERITIES[severity - 1] ?? "error",
      message: text,
      source: source || serverName,
    };
    return code === undefined || code === null || code === "" ? item : { ...item, code };
  }
}

export function byPlace(a: Item, b: Item): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

export function bySeverityThenPlace(a: Item, b: Item): number {
  return rankOf(a.severity) - rankOf(b.severity) || byPlace(a, b);
}

export function isAtLeast(least: Severity, { severity }: Item): boolean {
  return rankOf(severity) <= rankOf(least);
}

export function countSeverities(items: Item[]): Record<"errors" | "warnings", number> {
  const count = (wanted: Severity): number => items.filter(({ severity }) => severity === wanted).length;
  return { errors: count("error"), warnings: count("warning") };
}

/** Without the items that repeat an earlier one's place, name and message. */
export function distinct(items: Item[]): Item[] {
  return [
    ...new Map(
      items.map((item) => [[item.path, item.line, item.column, item.name, item.message].join("\0"), item]),
    ).values(),
  ];
}

function rankOf(severity: Severity = "error"): number {
  return SEVERITIES.indexOf(severity);
}

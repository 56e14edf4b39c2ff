// From the JSON that `cargo check --message-format json` prints to the protocol's diagnostics.
import path from "node:path";
import type { CodeAction, Diagnostic, DiagnosticSeverity, Range, TextEdit } from "vscode-languageserver-protocol";
import { toUri } from "../../transport/uri.js";

export interface CargoTarget {
  name: string;
  kind: string[];
  src_path: string;
  test: boolean;
}

export type CargoMessage = { package_id: string; target: CargoTarget } & (
  | { reason: "compiler-artifact"; filenames: string[]; fresh: boolean }
  | { reason: "compiler-message"; message: RustcMessage }
  | { reason: "build-script-executed" | "build-finished" }
);

interface RustcMessage {
  message: string;
  level: string;
  code: { code: string } | null;
  spans: Span[];
  children: RustcMessage[];
}

/** Lines and columns count from 1, and columns count characters. */
interface Span {
  file_name: string;
  line_start: number;
  line_end: number;
  column_start: number;
  column_end: number;
  is_primary: boolean;
  text: { text: string }[];
  label: string | null;
  suggested_replacement: string | null;
  suggestion_applicability: string | null;
  expansion: { span: Span } | null;
}

/** Its `data` holds the fixes that the compiler suggests. */
export type CompilerDiagnostic = Omit<Diagnostic, "data"> & { data: CodeAction[] };

const START: Range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
const SEVERITIES: Record<string, DiagnosticSeverity> = { warning: 2, note: 3, help: 4 };

/** Whether the message is about a package in a folder, as against one that cargo downloaded. */
export function isLocal({ package_id = "" }: Partial<CargoMessage>): boolean {
  return package_id.includes("path+file:");
}

/** The crate that a message is about. */
export interface Crate {
  /** That of the cargo workspace, which paths start from. */
  root: string;
  rootFile: string;
  /** Whether the file is one of its sources, and a file of the project. */
  holds(file: string): boolean;
}

/** One diagnostic for each place that the message blames, with its file. That is always a file of the crate. */
export function diagnosticsOf(crate: Crate, found: RustcMessage): [string, CompilerDiagnostic][] {
  const notes = found.children.filter(({ spans }) => spans.length === 0).map(({ message }) => message);
  const [code, source = "rustc"] = found.code?.code.split("::").reverse() ?? [];
  const severity = SEVERITIES[found.level] ?? 1;
  const data = found.children.flatMap((child) => fixOf(crate.root, child) ?? []);
  const blamed = found.spans.filter(({ is_primary }) => is_primary);
  return (blamed.length > 0 ? blamed : [undefined]).flatMap((span): [string, CompilerDiagnostic][] => {
    const message = [found.message].concat(notes.length > 0 ? notes : (span?.label ?? [])).join("\n");
    const place = span && inCrate(crate, span);
    if (place)
      return [
        [path.resolve(crate.root, place.file_name), { range: rangeOf(place), severity, code, source, message, data }],
      ];
    // An error in generated code, or of the crate as a whole.
    const lead = span ? `In ${path.basename(span.file_name)}: ` : "";
    return isError(found)
      ? [[crate.rootFile, { range: START, severity, code, source, message: lead + message, data: [] }]]
      : [];
  });
}

export function isError({ level, message }: RustcMessage): boolean {
  return level.startsWith("error") && !message.startsWith("aborting due to");
}

/** A fault inside another crate's macro is shown where this one calls it. */
function inCrate(crate: Crate, span: Span): Span | undefined {
  if (crate.holds(path.resolve(crate.root, span.file_name))) return span;
  return span.expansion ? inCrate(crate, span.expansion.span) : undefined;
}

function rangeOf({ line_start, line_end, column_start, column_end, text }: Span): Range {
  const codeUnits = (line: string | undefined, column: number): number =>
    line === undefined ? column - 1 : [...line].slice(0, column - 1).join("").length;
  return {
    start: { line: line_start - 1, character: codeUnits(text[0]?.text, column_start) },
    end: { line: line_end - 1, character: codeUnits(text.at(-1)?.text, column_end) },
  };
}

function fixOf(root: string, { message, spans }: RustcMessage): CodeAction | undefined {
  const usable = spans.filter(({ suggestion_applicability }) =>
    ["MachineApplicable", "MaybeIncorrect"].includes(suggestion_applicability ?? ""),
  );
  const places = new Set(usable.map((span) => JSON.stringify([span.file_name, rangeOf(span)])));
  // Several texts for one place are alternatives, and cargo's output does not say which belong together.
  if (usable.length === 0 || places.size < usable.length) return undefined;
  const changes: Record<string, TextEdit[]> = {};
  for (const span of usable) {
    const uri = toUri(path.resolve(root, span.file_name));
    changes[uri] = [...(changes[uri] ?? []), { range: rangeOf(span), newText: span.suggested_replacement ?? "" }];
  }
  const texts = usable.flatMap(({ suggested_replacement: text }) => (text ? `\`${text}\`` : []));
  return { title: texts.length > 0 ? `${message}: ${texts.join(", ")}` : message, kind: "quickfix", edit: { changes } };
}

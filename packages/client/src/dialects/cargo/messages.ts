// From the JSON that `cargo check --message-format json` prints to the protocol's diagnostics.
import path from "node:path";
import { isUnder } from "@lsphost/base";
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

const SEVERITIES: Record<string, DiagnosticSeverity> = { warning: 2, note: 3, help: 4 };

/** Whether the message is about a package in a folder, as against one that cargo downloaded. */
export function isLocal({ package_id = "" }: Partial<CargoMessage>): boolean {
  return package_id.includes("path+file:");
}

/** One diagnostic for each place that the message blames, with its file. `root` is that of the cargo workspace. */
export function diagnosticsOf(root: string, found: RustcMessage): [string, CompilerDiagnostic][] {
  const notes = found.children.filter(({ spans }) => spans.length === 0).map(({ message }) => message);
  const [code, tool = "rustc"] = found.code?.code.split("::").reverse() ?? [];
  return found.spans
    .filter(({ is_primary }) => is_primary)
    .map((span) => {
      const place = inProject(root, span);
      const more = notes.length > 0 ? notes : (span.label ?? []);
      const diagnostic = {
        range: rangeOf(place),
        severity: SEVERITIES[found.level] ?? 1,
        code,
        source: tool,
        message: [found.message].concat(more).join("\n"),
        data: found.children.flatMap((child) => fixOf(root, child) ?? []),
      };
      return [path.resolve(root, place.file_name), diagnostic];
    });
}

/** A fault inside a library's macro is shown where the project calls it. */
function inProject(root: string, span: Span): Span {
  const isOwn = !span.file_name.startsWith("<") && isUnder(root, path.resolve(root, span.file_name));
  return isOwn || !span.expansion ? span : inProject(root, span.expansion.span);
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

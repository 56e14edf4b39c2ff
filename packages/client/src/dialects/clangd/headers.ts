import type { Diagnostic } from "vscode-languageserver-protocol";
import { toPath } from "../../transport/uri.js";
import type { PlacedDiagnostic } from "../placed-diagnostic.js";

/** clangd moves the first error behind each `#include` to that line, and gives its real place as a note. */
const FROM_INCLUDED_FILE = /^In included file: /;

/** The compiler reports such an error where it is, and so it is listed once however many files include it. */
export function withRealPlace(diagnostic: Diagnostic): PlacedDiagnostic {
  const { location } = diagnostic.relatedInformation?.[0] ?? {};
  if (!location || !FROM_INCLUDED_FILE.test(String(diagnostic.message))) return diagnostic;
  const words = String(diagnostic.message).replace(FROM_INCLUDED_FILE, "");
  const message = words.charAt(0).toUpperCase() + words.slice(1);
  return { ...diagnostic, range: location.range, message, file: toPath(location.uri) };
}

export function isError({ severity = 1 }: Diagnostic): boolean {
  return severity === 1;
}

/**
 * The compiler reads a header only as part of a source file, and a header need not compile by itself. Of what clangd
 * finds in it `alone`, this keeps the errors only if what it finds in an includer bears them out.
 */
export function asCompiled(header: string, alone: Diagnostic[], inIncluder: Diagnostic[]): Diagnostic[] {
  const included = inIncluder.filter(({ message }) => FROM_INCLUDED_FILE.test(String(message)));
  const others = alone.filter((diagnostic) => !isError(diagnostic));
  if (included.length === 0) return others;
  const [first] = included.map(withRealPlace).filter(({ file }) => file === header);
  // An error in another header hides any in this one.
  if (!first || alone.find(isError)?.range.start.line === first.range.start.line) return alone;
  return [first, ...others];
}

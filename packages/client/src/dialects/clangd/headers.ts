import type { Diagnostic } from "vscode-languageserver-protocol";
import { toPath } from "../../transport/uri.js";

/** clangd moves the first error behind each `#include` to that line, and gives its real place as a note. */
const FROM_INCLUDED_FILE = /^In included file: /;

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
  const [first] = included.flatMap((diagnostic) => atItsPlaceIn(header, diagnostic));
  // An error in another header hides any in this one.
  if (!first || alone.find(isError)?.range.start.line === first.range.start.line) return alone;
  return [first, ...others];
}

function atItsPlaceIn(header: string, diagnostic: Diagnostic): Diagnostic[] {
  const { location } = diagnostic.relatedInformation?.[0] ?? {};
  if (!location || toPath(location.uri) !== header) return [];
  const words = String(diagnostic.message).replace(FROM_INCLUDED_FILE, "");
  return [{ ...diagnostic, range: location.range, message: words.charAt(0).toUpperCase() + words.slice(1) }];
}

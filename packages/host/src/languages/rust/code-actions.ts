import type { CompilerDiagnostic } from "@lsphost/client";
import type { CodeAction } from "vscode-languageserver-protocol";
import { overlaps } from "../../model/places.js";
import type { CodeActionRequest, Navigator } from "../language.js";

/** The fixes that the compiler suggests, which the server has not seen, and then the server's own. */
export async function codeActions(
  _: Navigator,
  { selection, diagnostics, ask }: CodeActionRequest,
): Promise<CodeAction[]> {
  const suggested = diagnostics
    .filter(({ range, data }) => Array.isArray(data) && overlaps(range, selection.range))
    .flatMap((found) => (found as CompilerDiagnostic).data.map((fix) => ({ ...fix, diagnostics: [found] })));
  return [...suggested, ...(await ask())];
}

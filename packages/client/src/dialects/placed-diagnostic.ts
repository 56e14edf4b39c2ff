import type { Diagnostic } from "vscode-languageserver-protocol";

/** A diagnostic that may lie in another `file` than the one that was asked about, such as a header that it includes. */
export type PlacedDiagnostic = Diagnostic & { file?: string };

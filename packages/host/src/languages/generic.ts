import type { ServerSpec } from "@lsphost/loader";
import type { Language } from "./language.js";

/** A language that is known only by its server's manifest. Any change may affect any file. */
export function genericLanguage(spec: ServerSpec): Language {
  return {
    name: Object.keys(spec.extensionToLanguage).sort().join(" "),
    affectedBy: async () => ({ files: [], wholeRoot: true }),
    buildsOf: (files) => ({ members: new Map(), owners: new Map(), loose: files }),
    fatalCodes: [],
    relocate: (launch) => launch,

    isConfiguration: () => false,
    isInstalledPackage: () => false,
    isReadFromDisk: () => false,
    canImport: () => false,
    holdsAbsolutePaths: () => false,

    mergesDeclarations: () => false,
    isImportLine: () => false,
    extendedType: () => undefined,

    allUses: async (_navigator, _word, known) => known,
    wholeRename: async (_navigator, _rename, first) => first,
    codeActions: async () => undefined,
  };
}

/** Letters, digits, `_` and `$`, in any script. */
export const PLAIN_IDENTIFIER: RegExp = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** The note on a project's own program that was passed over. */
export function notRunNote(file: string): string {
  return `${file} is not run until you run: lsphost trust`;
}

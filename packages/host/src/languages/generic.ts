import path from "node:path";
import type { FileChange } from "@lsphost/client";
import type { ServerSpec } from "@lsphost/loader";
import { filesMentioning } from "../files/mentions.js";
import type { TextChange } from "../model/text.js";
import { buildFileTest } from "./build-files.js";
import type { Language, Sources } from "./language.js";
import { filesOfNamingModules } from "./linked-modules.js";

/** Documentation, which code often mentions and seldom reads. */
const PROSE = /\.(md|markdown|rst|adoc)$|^(README|LICEN[CS]E|CHANGELOG|AUTHORS|NOTICE|COPYING)/i;

/** A language that is known only by its server's manifest. Any change may affect any file, unless that says otherwise. */
export function genericLanguage(spec: ServerSpec): Language {
  const isConfiguration = buildFileTest(spec);
  return {
    name: Object.keys(spec.extensionToLanguage).sort().join(" "),
    affectedBy: async (changes, sources) =>
      spec.importsByName
        ? { files: namersOfStems(changes, sources) }
        : { files: filesOfNamingModules(changes, sources, isConfiguration), wholeRoot: true },
    filesNaming: sourcesThatMention,
    buildsOf: (files) => ({ members: new Map(), owners: new Map(), loose: files }),
    fatalCodes: [],
    isolate: (launch) => launch,

    isConfiguration,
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

/** The files that hold a changed file's name without its suffix, and so on outwards. */
function namersOfStems(changes: TextChange[], { files, snapshot }: Sources): string[] {
  const reached = new Set(changes.map(({ file }) => file));
  const stems = new Set<string>();
  for (const file of reached) {
    const stem = path.parse(file).name.replace(/^_/, "");
    // An import may name a folder for the index file in it.
    for (const name of /^(index|default)$/.test(stem) ? [stem, path.basename(path.dirname(file))] : [stem]) {
      if (!stems.has(name)) for (const namer of filesMentioning(snapshot, files, name)) reached.add(namer);
      stems.add(name);
    }
  }
  return [...reached];
}

function sourcesThatMention({ file }: FileChange, { files, snapshot }: Sources): string[] {
  const name = path.basename(file);
  const isQuoted = (source: string): boolean =>
    [`${name}"`, `${name}'`].some((end) => snapshot.textOrEmpty(source).includes(end));
  return filesMentioning(snapshot, files, name).filter((source) => !isProse(name) || isQuoted(source));
}

export function isProse(file: string): boolean {
  return PROSE.test(path.basename(file));
}

/** Unmatched brackets, which are a syntax error in most languages. */
export const UNMATCHED_BRACKETS = ")]}";

/** Letters, digits, `_` and `$`, in any script. */
export const PLAIN_IDENTIFIER: RegExp = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** The note on a project's own program that was passed over. */
export function notRunNote(file: string): string {
  return `${file} is not run until you run: lsphost trust`;
}

// To TypeScript, U+2028 and U+2029 end a line. To LSP, git and editors they do not, and typescript-language-server passes
// tsserver's lines on as they are.

import type ts from "typescript";
import { TextDocument } from "vscode-languageserver-textdocument";

const SEPARATORS = /[\u2028\u2029]/;
/** Null for a text in which both count alike. */
const documents = new WeakMap<ts.IScriptSnapshot, TextDocument | null>();

function documentOf(script: ts.server.ScriptInfo | undefined): TextDocument | null {
  const snapshot = script?.getSnapshot();
  if (!snapshot) return null;
  if (!documents.has(snapshot)) {
    const text = snapshot.getText(0, snapshot.getLength());
    documents.set(snapshot, SEPARATORS.test(text) ? TextDocument.create("", "", 0, text) : null);
  }
  return documents.get(snapshot) ?? null;
}

/** Nearly every place in a request or an answer is converted by these three methods. */
export function countLinesAsLsp(typescript: typeof ts): void {
  const { prototype } = typescript.server.ScriptInfo;
  const { lineOffsetToPosition, positionToLineOffset, lineToTextSpan } = prototype;
  prototype.lineOffsetToPosition = function (this: ts.server.ScriptInfo, ...place) {
    const [line, offset] = place;
    return (
      documentOf(this)?.offsetAt({ line: line - 1, character: offset - 1 }) ?? lineOffsetToPosition.apply(this, place)
    );
  };
  prototype.positionToLineOffset = function (this: ts.server.ScriptInfo, position) {
    const place = documentOf(this)?.positionAt(position);
    return place ? { line: place.line + 1, offset: place.character + 1 } : positionToLineOffset.call(this, position);
  };
  prototype.lineToTextSpan = function (this: ts.server.ScriptInfo, line) {
    const document = documentOf(this);
    if (!document) return lineToTextSpan.call(this, line);
    const start = document.offsetAt({ line, character: 0 });
    return { start, length: document.offsetAt({ line: line + 1, character: 0 }) - start };
  };
}

/** Definitions are converted by the language service. */
export function serviceCountingAsLsp(service: ts.LanguageService, project: ts.server.Project): ts.LanguageService {
  const { toLineColumnOffset } = service;
  if (!toLineColumnOffset) return service;
  service.toLineColumnOffset = (file, position) =>
    documentOf(project.projectService.getScriptInfo(file))?.positionAt(position) ?? toLineColumnOffset(file, position);
  return service;
}

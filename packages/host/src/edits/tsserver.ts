import { rangeOf, ServerError, type Span, type TsserverDialect, toUri } from "@lsphost/client";
import type { CodeAction, Diagnostic, Range, WorkspaceEdit } from "vscode-languageserver-protocol";
import type { Call } from "../workspace/workspace.js";
import { formattingOptions } from "./formatting.js";
import { overlaps, type Selection } from "./selection.js";

const KINDS_THAT_NEED_NO_DIAGNOSTICS = [
  "refactor",
  "source.organizeImports",
  "source.removeUnusedImports",
  "source.sortImports",
];

type FileEdits = { fileName: string; textChanges: (Span & { newText: string })[] }[];

interface Fix {
  description: string;
  changes: FileEdits;
  /** Such as installing a package. */
  commands?: unknown[];
  /** Present if the file has more faults of this kind. */
  fixId?: unknown;
  fixAllDescription?: string;
}

/**
 * Code actions from typescript-language-server. Soon after a change it works out fixes from its own diagnostics, which
 * may be old or missing, and not from those that it is given. So fixes come straight from tsserver.
 */
export async function tsserverActions(
  { signal }: Call,
  tsserver: TsserverDialect,
  { file, range }: Selection,
  text: string,
  diagnostics: Diagnostic[],
  request: (only: string[]) => Promise<CodeAction[]>,
): Promise<CodeAction[]> {
  const ask = async <T>(command: string, args: object): Promise<T> => {
    const reply = await tsserver.passThrough<T>(command, args, signal);
    if (reply) return reply.body;
    throw new ServerError("rejected", `got no answer to ${command} from tsserver`);
  };
  const { tabSize, insertSpaces } = await formattingOptions(file, text);
  await ask("configure", { file, formatOptions: { tabSize, indentSize: tabSize, convertTabsToSpaces: insertSpaces } });
  const fixable = new Set(await ask<string[]>("getSupportedCodeFixes", { file }));
  const suggestions = await ask<(Span & { code: number })[]>("suggestionDiagnosticsSync", { file });
  const faults = [...diagnostics, ...suggestions.map((one) => ({ range: rangeOf(one), code: one.code }))];

  const actions: CodeAction[] = [];
  const combined = new Map<string, unknown>();
  for (const fault of faults.filter((one) => overlaps(one.range, range) && fixable.has(String(one.code)))) {
    const fixes = await ask<Fix[]>("getCodeFixes", { file, ...rangeArguments(fault.range), errorCodes: [fault.code] });
    for (const { description, changes, commands, fixId, fixAllDescription } of fixes) {
      if (commands?.length) continue;
      const fixed = [{ range: fault.range, message: "" }];
      actions.push({ title: description, kind: "quickfix", edit: editOf(changes), diagnostics: fixed });
      if (fixId && fixAllDescription) combined.set(fixAllDescription, fixId);
    }
  }
  for (const [title, fixId] of combined) {
    const scope = { type: "file", args: { file } };
    const { changes } = await ask<{ changes: FileEdits }>("getCombinedCodeFix", { scope, fixId });
    actions.push({ title, kind: "quickfix", edit: editOf(changes) });
  }
  const others = await request(KINDS_THAT_NEED_NO_DIAGNOSTICS);
  return [...actions, ...others.filter(({ kind }) => kind !== "quickfix")];
}

function editOf(files: FileEdits): WorkspaceEdit {
  const documentChanges = files.map(({ fileName, textChanges }) => ({
    textDocument: { uri: toUri(fileName), version: null },
    edits: textChanges.map((change) => ({ range: rangeOf(change), newText: change.newText })),
  }));
  return { documentChanges };
}

function rangeArguments({ start, end }: Range): object {
  return {
    startLine: start.line + 1,
    startOffset: start.character + 1,
    endLine: end.line + 1,
    endOffset: end.character + 1,
  };
}

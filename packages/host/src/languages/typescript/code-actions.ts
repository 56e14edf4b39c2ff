import { rangeOf, ServerError, type Span, TsserverDialect } from "@lsphost/client";
import type { CodeAction, Range, WorkspaceEdit } from "vscode-languageserver-protocol";
import { formattingOptions } from "../../files/editorconfig.js";
import { overlaps } from "../../model/places.js";
import { workspaceEditOf } from "../../model/workspace-edit.js";
import type { CodeActionRequest, Navigator } from "../language.js";

const KINDS_THAT_NEED_NO_DIAGNOSTICS = [
  "refactor",
  "source.organizeImports",
  "source.removeUnusedImports",
  "source.sortImports",
];

type AskTsserver = <T>(command: string, args: object) => Promise<T>;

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
  navigator: Navigator,
  request: CodeActionRequest,
): Promise<CodeAction[] | undefined> {
  const {
    client: { dialect },
    snapshot,
    signal,
  } = navigator;
  if (!(dialect instanceof TsserverDialect)) return undefined;
  const { file } = request.selection;
  const ask: AskTsserver = async <T>(command: string, args: object) => {
    const reply = await dialect.passThrough<T>(command, args, signal);
    if (reply) return reply.body;
    throw new ServerError("rejected", `got no answer to ${command} from tsserver`);
  };
  const { tabSize, insertSpaces } = await formattingOptions(file, snapshot.text(file));
  await ask("configure", { file, formatOptions: { tabSize, indentSize: tabSize, convertTabsToSpaces: insertSpaces } });
  const fixes = await quickFixes(ask, request);
  const others = await request.ask(KINDS_THAT_NEED_NO_DIAGNOSTICS);
  return [...fixes, ...others.filter(({ kind }) => kind !== "quickfix")];
}

async function quickFixes(
  ask: AskTsserver,
  { selection: { file, range }, diagnostics }: CodeActionRequest,
): Promise<CodeAction[]> {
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
  return actions;
}

function editOf(files: FileEdits): WorkspaceEdit {
  return workspaceEditOf(
    files.flatMap(({ fileName: file, textChanges }) =>
      textChanges.map((change) => ({ file, range: rangeOf(change), newText: change.newText })),
    ),
  );
}

function rangeArguments({ start, end }: Range): object {
  return {
    startLine: start.line + 1,
    startOffset: start.character + 1,
    endLine: end.line + 1,
    endOffset: end.character + 1,
  };
}

import { randomUUID } from "node:crypto";
import type { ServerClient } from "@lsphost/client";
import { TsserverDialect } from "@lsphost/client";
import type { DocumentSymbol } from "vscode-languageserver-protocol";
import { isComponent, scriptSpansIn } from "./files.js";

/** Vue's plugin gives tsserver no outline, so it is asked for that of the scripts alone, each in its own place. */
export async function scriptSymbols(
  { session, dialect }: ServerClient,
  file: string,
  signal?: AbortSignal,
): Promise<DocumentSymbol[] | undefined> {
  if (!(dialect instanceof TsserverDialect && isComponent(file))) return undefined;
  const component = session.documents.get(file)?.text ?? "";
  const isJsx = /<script\b[^>]*\blang=["'][jt]sx/.test(component);
  const textDocument = { uri: `untitled:${randomUUID()}.${isJsx ? "tsx" : "ts"}` };
  const languageId = isJsx ? "typescriptreact" : "typescript";
  const text = scriptsAlone(component);
  session.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, version: 1, text } });
  try {
    return (
      (await session.request<DocumentSymbol[] | null>("textDocument/documentSymbol", { textDocument }, signal)) ?? []
    );
  } finally {
    session.notify("textDocument/didClose", { textDocument });
  }
}

function scriptsAlone(text: string): string {
  let kept = "";
  for (const [start, end] of scriptSpansIn(text))
    kept += text.slice(kept.length, start).replace(/[^\r\n]/g, " ") + text.slice(start, end);
  return kept;
}

import { type ServerClient, toUri } from "@lsphost/client";
import type { DocumentSymbol, Range, SymbolInformation } from "vscode-languageserver-protocol";
import { ask } from "../servers/ask.js";
import { splitLines } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { kindName, nameRange, partsOf } from "./names.js";

export interface Declared {
  file: string;
  /** The containers' names, then its own. */
  parts: string[];
  kind: string;
  /** Of the name. */
  range: Range;
  /** Of the whole declaration. */
  extent: Range;
}

const FEATURE = "textDocument/documentSymbol";

/** The symbols declared in a file, in the order of the text. */
export async function outlineOf(call: Call, file: string): Promise<{ symbols: Declared[]; gap?: string }> {
  const { answer, gap } = await ask(call, file, FEATURE, (client) => outlineFrom(call, client, file));
  return { symbols: answer, gap };
}

export async function outlineFrom(call: Call, { session }: ServerClient, file: string): Promise<Declared[]> {
  const lines = splitLines((session.documents.get(file) ?? session.documents.open(file))?.text ?? "");
  const flatten = (symbol: DocumentSymbol | SymbolInformation, outer: string[]): Declared[] => {
    const isFlat = "location" in symbol;
    const parts = [
      ...(isFlat && symbol.containerName ? partsOf(symbol.containerName) : outer),
      ...partsOf(symbol.name),
    ];
    const extent = isFlat ? symbol.location.range : symbol.range;
    const range = nameRange(lines, isFlat ? extent : symbol.selectionRange, parts.at(-1) ?? "");
    const inner = isFlat ? [] : (symbol.children ?? []).flatMap((child) => flatten(child, parts));
    // A Rust impl block names a type that is declared elsewhere.
    return /^impl\b[ <]/.test(symbol.name)
      ? inner
      : [{ file, parts, kind: kindName(symbol.kind), range, extent }, ...inner];
  };
  const params = { textDocument: { uri: toUri(file) } };
  const found = await session.request<(DocumentSymbol | SymbolInformation)[] | null>(FEATURE, params, call.signal);
  return (found ?? [])
    .flatMap((symbol) => flatten(symbol, []))
    .sort(({ range: a }, { range: b }) => a.start.line - b.start.line || a.start.character - b.start.character);
}

import { type ServerClient, toUri } from "@lsphost/client";
import type { DocumentSymbol, SymbolInformation } from "vscode-languageserver-protocol";
import type { Language } from "../languages/language.js";
import { kindName, nameRange, partsOf } from "../model/names.js";
import type { Declared } from "../model/places.js";
import { splitLines } from "../model/text.js";
import { type Answer, ask } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import { languageAt } from "../servers/sources.js";

const FEATURE = "textDocument/documentSymbol";

/** The symbols declared in a file, in the order of the text. */
export async function outlineOf(call: Call, file: string): Promise<Answer<Declared>> {
  const language = languageAt(call, file);
  return ask(call, file, FEATURE, (client) => outlineFrom(call, client, language, file));
}

export async function outlineFrom(
  call: Call,
  client: ServerClient,
  language: Language | undefined,
  file: string,
): Promise<Declared[]> {
  const { session } = client;
  const lines = splitLines((session.documents.get(file) ?? session.documents.open(file))?.text ?? "");
  const flatten = (symbol: DocumentSymbol | SymbolInformation, outer: string[]): Declared[] => {
    const isFlat = "location" in symbol;
    const extendedType = language?.extendedType(symbol.name);
    const containers = isFlat && symbol.containerName ? partsOf(symbol.containerName) : outer;
    const parts = [...containers, ...partsOf(extendedType ?? symbol.name)];
    const extent = isFlat ? symbol.location.range : symbol.range;
    const range = nameRange(lines, isFlat ? extent : symbol.selectionRange, parts.at(-1) ?? "");
    const inner = isFlat ? [] : (symbol.children ?? []).flatMap((child) => flatten(child, parts));
    return extendedType ? inner : [{ file, parts, kind: kindName(symbol.kind), range, extent }, ...inner];
  };
  const params = { textDocument: { uri: toUri(file) } };
  const found =
    (await language?.symbolsOf?.(client, file, call.signal)) ??
    (await session.request<(DocumentSymbol | SymbolInformation)[] | null>(FEATURE, params, call.signal));
  return (found ?? [])
    .flatMap((symbol) => flatten(symbol, []))
    .sort(({ range: a }, { range: b }) => a.start.line - b.start.line || a.start.character - b.start.character);
}

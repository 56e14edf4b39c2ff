import { didYouMean, isUnder, LsphostError, oneLine } from "@lsphost/base";
import type { Position } from "vscode-languageserver-protocol";
import { describeGaps } from "../model/gap-text.js";
import { onlyUnavailable, Unavailable } from "../model/gaps.js";
import { occurrencesIn, partsOf } from "../model/names.js";
import { type Declared, positionParams, type Target } from "../model/places.js";
import type { Gap, Request } from "../model/types.js";
import { ask } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import { languageAt } from "../servers/sources.js";
import { searchByName } from "./by-name.js";
import { outlineOf } from "./outline.js";

const MAX_CANDIDATES_LISTED = 20;
const MAX_USES_TRIED = 20;

export const TARGET_INPUTS: (keyof Request)[] = ["path", "line", "column", "symbol", "position"];

/** A bare name may also be declared where no server could look. `gaps` names those places. */
export type ResolvedTarget = Target & { gaps?: Gap[] };

/** Turns any form of target into a place in a file. */
export async function resolveTarget(call: Call, request: Request): Promise<ResolvedTarget> {
  const { path, line, column, symbol, position } = request;
  if (path === undefined && symbol !== undefined && line === undefined) return inWorkspace(call, symbol);
  if (path !== undefined) {
    const file = call.files.locateFile(path);
    if (position) return atColumn(call, file, position.line + 1, position.character + 1);
    if (line !== undefined && column !== undefined) return atColumn(call, file, line, column);
    if (line !== undefined && symbol !== undefined) return onLine(call, file, line, symbol);
    if (symbol !== undefined) return inFile(call, file, symbol);
    if (line !== undefined) {
      const place = `${call.files.display(file)}:${line}`;
      throw new LsphostError("bad_input", `${place} is a whole line. Add a column or a symbol, as in ${place}:NAME.`);
    }
  }
  const forms = "path with line and column, path with line and symbol, path with symbol, or symbol alone";
  throw new LsphostError("bad_input", `${request.action} needs a target: ${forms}.`);
}

/** The same for an edit, which must not rest on a guess. */
export async function resolveTargetToEdit(call: Call, request: Request): Promise<Target> {
  const { gaps = [], ...target } = await resolveTarget(call, request);
  if (gaps.length === 0) return target;
  const lead = `"${request.symbol}" may name another symbol too.`;
  throw new LsphostError(
    "ambiguous",
    `${describeGaps(gaps, lead)}\nNothing was changed. Give its file, as in ${call.files.display(target.file)}:${request.symbol}`,
  );
}

export function lineOf(call: Call, file: string, line: number): string {
  call.snapshot.text(file);
  const lines = call.snapshot.lines(file);
  const text = lines[line - 1];
  if (text !== undefined) return text;
  throw new LsphostError(
    "bad_input",
    `${call.files.display(file)} has no line ${line}: it ends at line ${lines.length}.`,
  );
}

function atColumn(call: Call, file: string, line: number, column: number): Target {
  const { length } = lineOf(call, file, line);
  if (column <= length + 1) return { file, position: { line: line - 1, character: column - 1 } };
  const remedy = "Give the symbol's name in place of a column.";
  throw new LsphostError(
    "bad_input",
    `${call.files.display(file)}:${line} has no column ${column}: it ends at ${length + 1}. ${remedy}`,
  );
}

function onLine(call: Call, file: string, line: number, symbol: string): Target {
  const text = lineOf(call, file, line);
  const name = partsOf(symbol).at(-1) ?? symbol;
  const [whole] = occurrencesIn(text, symbol);
  const character = whole === undefined ? occurrencesIn(text, name)[0] : whole + Math.max(0, symbol.lastIndexOf(name));
  if (character !== undefined) return { file, position: { line: line - 1, character } };
  const lines = usesIn(call, file, name).map((use) => use.line + 1);
  const [nearest] = lines.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  const hint = nearest ? `It is on line ${nearest}.` : `That line reads: ${oneLine(text)}`;
  throw new LsphostError("not_found", `"${symbol}" is not on line ${line} of ${call.files.display(file)}. ${hint}`);
}

async function inFile(call: Call, file: string, symbol: string): Promise<Target> {
  const { items: symbols, gaps } = await outlineOf(call, file);
  const declared = pickOne(call, symbol, symbols);
  if (declared) return declared;
  // A name that the file only uses, such as an import: the first use that is code, not a comment.
  const { length } = symbol;
  const offset = length - (partsOf(symbol).at(-1)?.length ?? length);
  for (const use of usesIn(call, file, symbol).slice(0, MAX_USES_TRIED)) {
    const target = { file, position: { line: use.line, character: use.character + offset } };
    const feature = "textDocument/definition";
    const { items } = await ask(call, file, feature, async ({ session }) =>
      [(await session.request(feature, positionParams(target), call.signal)) ?? []].flat(),
    );
    if (items.length > 0) return target;
  }
  if (gaps.length > 0) throw notFoundSoFar(symbol, gaps);
  const hint =
    didYouMean(
      symbol,
      symbols.map(({ parts }) => parts.join(".")),
    ) ?? "Give its line too, or list the file's symbols.";
  throw new LsphostError("not_found", `${call.files.display(file)} has no symbol "${symbol}". ${hint}`);
}

async function inWorkspace(call: Call, symbol: string): Promise<ResolvedTarget> {
  const name = partsOf(symbol).at(-1) ?? symbol;
  const { items: symbols, gaps } = await searchByName(call, name, { isWholeName: true });
  const namesakes = symbols.filter(({ parts }) => parts.at(-1) === name);
  const own = namesakes.filter(({ file }) => isUnder(call.files.root, file) && call.files.tree.kindOf(file) === "file");
  const found = own.length > 0 ? own : namesakes;
  // Outlines know the containers, which searches spell in many ways or leave out.
  const perFile = await Promise.all(
    [...new Set(found.map(({ file }) => file))].map(async (file) => {
      const outline = await outlineOf(call, file).catch(onlyUnavailable);
      const listed = outline instanceof Unavailable ? [] : outline.items.filter(({ parts }) => parts.at(-1) === name);
      return listed.length > 0 ? listed : found.filter((other) => other.file === file);
    }),
  );
  const declarations = perFile
    .flat()
    .filter(({ file, range }) => !languageAt(call, file)?.isImportLine(lineOf(call, file, range.start.line + 1)));
  const declared = pickOne(call, symbol, declarations) ?? pickOne(call, symbol, found);
  // Servers that cut a search put the exact matches first.
  if (declared) return { ...declared, gaps: gaps.filter(({ kind }) => kind !== "capped") };
  if (gaps.length > 0) throw notFoundSoFar(symbol, gaps);
  const hint =
    didYouMean(
      symbol,
      symbols.map(({ parts }) => parts.join(".")),
    ) ??
    (namesakes.length > 0 ? `Try "${name}" alone, or with its file.` : "Search the symbols for a part of the name.");
  throw new LsphostError("not_found", `No symbol is called "${symbol}". ${hint}`);
}

/** A full name beats a suffix of one. Declarations of one symbol, such as overloads, count as one. */
function pickOne(call: Call, symbol: string, symbols: Declared[]): Target | undefined {
  const wanted = partsOf(symbol);
  const matches = symbols.filter(({ parts }) => parts.slice(-wanted.length).join(".") === wanted.join("."));
  const exact = matches.filter(({ parts }) => parts.length === wanted.length);
  const candidates = new Map<string, Declared>();
  for (const match of exact.length > 0 ? exact : matches) {
    // Two blocks of one function can each have a local of the same name.
    const isLocal = match.parts.length > 1 && ["variable", "constant"].includes(match.kind);
    const isRedeclared = !isLocal && languageAt(call, match.file)?.mergesDeclarations(match.file);
    const key = [match.file, isRedeclared ? "" : match.range.start.line, ...match.parts].join("\0");
    if (!candidates.has(key)) candidates.set(key, match);
  }
  const [first, second] = candidates.values();
  if (!second) return first && { file: first.file, position: first.range.start };
  const lines = [...candidates.values()]
    .slice(0, MAX_CANDIDATES_LISTED)
    .map(
      ({ file, range: { start }, kind, parts }) =>
        `${call.files.display(file)}:${start.line + 1}:${start.character + 1}: ${kind} ${parts.join(".")}`,
    );
  throw new LsphostError(
    "ambiguous",
    `"${symbol}" names ${candidates.size} symbols. Choose one by its place:\n${lines.join("\n")}`,
  );
}

function notFoundSoFar(symbol: string, gaps: Gap[]): Unavailable {
  return new Unavailable(gaps, { lead: `"${symbol}" was not found, but the search was incomplete.` });
}

function usesIn({ snapshot }: Call, file: string, name: string): Position[] {
  return snapshot
    .lines(file)
    .flatMap((text, line) => occurrencesIn(text, name).map((character) => ({ line, character })));
}

import { readFileSync, statSync } from "node:fs";
import { isRecord, messageOf, type Place, type Problem, type ProblemCode } from "@lsphost/base";
import {
  createScanner,
  findNodeAtLocation,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse as parseTomlText, TomlError } from "smol-toml";
import type { KeyPath, Report } from "./report.js";

const MIB = 1024 * 1024;
const MAX_NESTING = 64;
const MAX_REPORTS = 100;
const UTF8 = new TextDecoder("utf-8", { fatal: true });
const JSON_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

type Position = Omit<Place, "file">;

/** A parsed JSON-with-comments or TOML file that can say where each of its values stands. */
export interface DataFile {
  text: string;
  value: Record<string, unknown>;
  report: Report;
}

/** Why a whole file cannot be used. */
class Unreadable extends Error {
  constructor(
    message: string,
    readonly remedy: string,
    readonly position: Position = { line: 1, column: 1 },
  ) {
    super(message);
  }
}

/** Reads `file`, adding whatever is wrong with it, now or through `report`, to `problems`. */
export function readDataFile(file: string, problems: Problem[], maxMib = 1): DataFile | undefined {
  try {
    const text = readText(file, maxMib);
    const isToml = file.endsWith(".toml");
    const value = isToml ? parseToml(text) : parseJson(text);
    if (!isRecord(value)) throw new Unreadable("The file must hold an object.", "Start it with { and end it with }.");
    const offsetOf = isToml ? tomlLocator(text) : jsonLocator(text);
    return { text, value, report: cappedReport(file, (at) => positionAt(text, offsetOf(at)), problems) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { position, message, remedy } = error;
    problems.push({ severity: "error", code: "unreadable", file, ...position, message, remedy });
    return undefined;
  }
}

function readText(file: string, maxMib: number): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Unreadable("This is not a file.", "Put a file in its place.");
    if (stats.size > maxMib * MIB)
      throw new Unreadable(`The file is over the limit of ${maxMib} MiB.`, "Make it smaller.");
    return UTF8.decode(readFileSync(file));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`Cannot read the file: ${messageOf(error)}.`, "Check that it is readable and saved as UTF-8.");
  }
}

/** Finding a position reads the whole file, so without a cap the time would grow with the square of its size. */
function cappedReport(file: string, positionOf: (at: KeyPath) => Position, problems: Problem[]): Report {
  const counts = { error: 0, warning: 0 };
  const codes = new Set<ProblemCode | undefined>([undefined]);
  return (severity, at, message, remedy, code) => {
    // The first problem of each code is always kept, since callers act on it.
    if (++counts[severity] > MAX_REPORTS && codes.has(code)) return;
    codes.add(code);
    const rest = counts[severity] === MAX_REPORTS ? ` Further ${severity}s in this file are not shown.` : "";
    problems.push({ severity, code, file, ...positionOf(at), message, remedy: remedy + rest });
  };
}

function parseToml(text: string): unknown {
  let value: unknown;
  try {
    value = parseTomlText(text, { maxDepth: MAX_NESTING });
  } catch (error) {
    const position = error instanceof TomlError ? { line: error.line, column: error.column } : undefined;
    // Its later lines quote the file, which can hold secrets.
    const [cause = ""] = messageOf(error).split("\n");
    throw cause.includes("excessively nested")
      ? tooDeep(position)
      : new Unreadable(`${cause}.`, "Correct the syntax here.", position);
  }
  // The parser's own limit counts only brackets and braces, not dotted keys or table headers.
  const deepest = keysPastNestingLimit(value);
  if (deepest) throw tooDeep(positionAt(text, tomlLocator(text)(deepest)));
  return value;
}

function keysPastNestingLimit(value: unknown, depth = 1): KeyPath | undefined {
  if (typeof value !== "object" || value === null || value instanceof Date) return undefined;
  if (depth > MAX_NESTING) return [];
  for (const [key, item] of Object.entries(value)) {
    const below = keysPastNestingLimit(item, depth + 1);
    if (below) return Array.isArray(value) ? below : [key, ...below];
  }
  return undefined;
}

function tooDeep(position: Position | undefined): Unreadable {
  return new Unreadable(`Values are nested past the limit of ${MAX_NESTING}.`, "Flatten it.", position);
}

function parseJson(text: string): unknown {
  const offset = offsetPastNestingLimit(text);
  if (offset) throw tooDeep(positionAt(text, offset));
  try {
    // Most files are plain JSON, which the built-in parser reads many times faster.
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value = parse(text, errors, JSON_OPTIONS) ?? {};
    if (!errors[0]) return value;
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new Unreadable(`Invalid JSON: ${cause}.`, "Correct the syntax here.", positionAt(text, errors[0].offset));
  }
}

/** Runs before the parser, which recurses. */
function offsetPastNestingLimit(text: string): number | undefined {
  if (text.split(/[[{]/, MAX_NESTING + 2).length <= MAX_NESTING + 1) return undefined;
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === "}" || token === "]") depth = Math.max(0, depth - 1);
    else if ((token === "{" || token === "[") && ++depth > MAX_NESTING) return scanner.getTokenOffset();
  }
  return undefined;
}

function jsonLocator(text: string): (at: KeyPath) => number {
  let tree: ReturnType<typeof parseTree>;
  return (at) => {
    tree ??= parseTree(text, [], JSON_OPTIONS);
    for (let length = at.length; tree && length > 0; length--) {
      const node = findNodeAtLocation(tree, at.slice(0, length));
      if (node) return node.parent?.type === "property" ? node.parent.offset : node.offset;
    }
    return 0;
  };
}

/** The TOML parser keeps no positions, so this finds each key after its parent. */
function tomlLocator(text: string): (at: KeyPath) => number {
  return (at) =>
    at.reduce<number>((from, key) => (typeof key === "string" ? Math.max(from, text.indexOf(key, from)) : from), 0);
}

function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
}

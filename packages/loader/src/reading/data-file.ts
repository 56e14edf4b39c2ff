import { readFileSync, statSync } from "node:fs";
import { isRecord, messageOf, type Place, type Problem } from "@lsphost/base";
import {
  createScanner,
  findNodeAtLocation,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";

const MIB = 1024 * 1024;
const MAX_NESTING = 64;
const MAX_REPORTS = 100;
const UTF8 = new TextDecoder("utf-8", { fatal: true });
const JSON_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

export type KeyPath = (string | number)[];

/** A parsed JSON-with-comments or TOML file that can say where each of its values stands. */
export interface DataFile {
  text: string;
  value: Record<string, unknown>;
  report: Report;
}

export type Report = (severity: Problem["severity"], at: KeyPath, message: string, remedy: string) => void;

/** Reads `file`, adding whatever is wrong with it, now or through `report`, to `problems`. */
export function readDataFile(file: string, problems: Problem[], maxMib = 1): DataFile | undefined {
  const fail = (message: string, remedy: string, place = { line: 1, column: 1 }): undefined => {
    problems.push({ severity: "error", file, ...place, message, remedy });
  };
  let text: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return fail("This is not a file.", "Put a file in its place.");
    if (stats.size > maxMib * MIB) return fail(`The file is over the limit of ${maxMib} MiB.`, "Make it smaller.");
    text = UTF8.decode(readFileSync(file));
  } catch (error) {
    return fail(`Cannot read the file: ${messageOf(error)}.`, "Check that it is readable and saved as UTF-8.");
  }
  const isToml = file.endsWith(".toml");
  let value: unknown;
  if (isToml) {
    try {
      value = parseToml(text, { maxDepth: MAX_NESTING });
    } catch (error) {
      const place = error instanceof TomlError ? { line: error.line, column: error.column } : undefined;
      return fail(`${messageOf(error).split("\n")[0]}.`, "Correct the syntax here.", place);
    }
  } else {
    const tooDeep = offsetPastNestingLimit(text);
    if (tooDeep) return fail(`Nesting is over the limit of ${MAX_NESTING}.`, "Flatten it.", placeAt(text, tooDeep));
    const errors: ParseError[] = [];
    value = parseJson(text, errors);
    if (errors[0]) {
      const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
      return fail(`Invalid JSON: ${cause.toLowerCase()}.`, "Correct the syntax here.", placeAt(text, errors[0].offset));
    }
  }
  if (!isRecord(value)) return fail("The file must hold an object.", "Start it with { and end it with }.");
  const locate = isToml ? tomlLocator(text) : jsonLocator(text);
  const reported = { error: 0, warning: 0 };
  const report: Report = (severity, at, message, remedy) => {
    // Finding a place reads the whole file, so without a cap the time would grow with the square of its size.
    if (++reported[severity] > MAX_REPORTS) return;
    const rest = reported[severity] === MAX_REPORTS ? ` Further ${severity}s in this file are not shown.` : "";
    problems.push({ severity, file, ...placeAt(text, locate(at)), message, remedy: remedy + rest });
  };
  return { text, value, report };
}

/** Reports places relative to `prefix`. */
export function within(report: Report, ...prefix: KeyPath): Report {
  return (severity, at, message, remedy) => report(severity, [...prefix, ...at], message, remedy);
}

/** Most files are plain JSON, which the built-in parser reads many times faster. */
function parseJson(text: string, errors: ParseError[]): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text, errors, JSON_OPTIONS) ?? {};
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

function placeAt(text: string, offset: number): Omit<Place, "file"> {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
}

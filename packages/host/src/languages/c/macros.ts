import type { Position } from "vscode-languageserver-protocol";
import { append } from "../../model/collections.js";
import { splitLines } from "../../model/text.js";

const DEFINITION = /^\s*#\s*define\s+(\w+)(?:\(([^)]*)\))?/;
const TOKEN = /\/\/.*|\/\*.*?\*\/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+(?:\s*##\s*\w+)*/g;

export interface Macro {
  name: string;
  /** Where its body has each name that is not one of its parameters, or pasted to another. */
  uses: Map<string, Position[]>;
}

export function macrosIn(text: string): Macro[] {
  const lines = splitLines(text);
  return lines.flatMap((first, start) => {
    const [head, name = "", parameters = ""] = DEFINITION.exec(first) ?? [];
    if (!head) return [];
    const uses = new Map<string, Position[]>();
    const isOwn = (word: string): boolean => parameters.split(",").some((parameter) => parameter.trim() === word);
    for (let line = start; line === start || lines[line - 1]?.endsWith("\\"); line++) {
      for (const { 0: word, index: character } of (lines[line] ?? "").matchAll(TOKEN)) {
        const isInBody = line > start || character >= head.length;
        if (isInBody && /^\w+$/.test(word) && !isOwn(word)) append(uses, word, { line, character });
      }
    }
    return { name, uses };
  });
}

// What a Go file says before its declarations, and in its name. See `go help buildconstraint`.
import path from "node:path";
import { detached } from "../../model/collections.js";
import { ALWAYS, allOf, type Condition } from "../conditions.js";
import { ARCHITECTURES, SYSTEMS } from "./ports.js";

const COMMENTS = /^(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|(["`])(.*?)\1|[\p{L}\w]+/gu;

export interface Header {
  condition: Condition;
  imports: string[];
}

export function headerOf(text: string, file: string): Header {
  const comments = COMMENTS.exec(text)?.[0] ?? "";
  const imports = importsOf(text.slice(comments.length));
  const cgo = imports.includes("C") ? "cgo" : ALWAYS;
  return { condition: allOf(conditionInName(file), conditionInComments(comments), cgo), imports };
}

function importsOf(code: string): string[] {
  const imports: string[] = [];
  for (const [token, , imported] of code.matchAll(TOKEN)) {
    if (/^(func|type|var|const)$/.test(token)) break;
    if (imported) imports.push(imported);
  }
  return detached(imports);
}

function conditionInName(file: string): Condition {
  const [stem = ""] = path.basename(file).split(".");
  const [last = "", previous = ""] = stem
    .replace(/_test$/, "")
    .split("_")
    .slice(1)
    .reverse();
  if (ARCHITECTURES.includes(last)) return SYSTEMS.includes(previous) ? allOf(previous, last) : last;
  return SYSTEMS.includes(last) ? last : ALWAYS;
}

function conditionInComments(comments: string): Condition {
  const expression = /^\s*\/\/go:build\s(.*)/m.exec(comments)?.[1];
  if (expression) return parseAny(structuredClone(expression).match(/[\p{L}\w.]+|&&|\|\||[!()]/gu) ?? []);
  // In the older form, spaces mean "or", and commas and further lines "and".
  const term = (word: string): Condition => (word.startsWith("!") ? { not: word.slice(1) } : word);
  const lines = [...comments.matchAll(/^\s*\/\/\s*\+build\s+(.*\S)/gm)].map(([, line = ""]) => structuredClone(line));
  return allOf(...lines.map((line) => ({ any: line.split(/\s+/).map((one) => allOf(...one.split(",").map(term))) })));
}

function parseAny(tokens: string[]): Condition {
  return { any: separatedBy("||", tokens, () => ({ all: separatedBy("&&", tokens, () => parseOne(tokens)) })) };
}

function parseOne(tokens: string[]): Condition {
  const token = tokens.shift() ?? "";
  if (token === "!") return { not: parseOne(tokens) };
  if (token !== "(") return token;
  const inner = parseAny(tokens);
  tokens.shift();
  return inner;
}

function separatedBy(operator: string, tokens: string[], parse: () => Condition): Condition[] {
  const parts = [parse()];
  while (tokens[0] === operator && tokens.shift()) parts.push(parse());
  return parts;
}

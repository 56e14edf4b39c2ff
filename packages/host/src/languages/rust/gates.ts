// Which parts of a Rust file are compiled when, and which files it declares as modules.
import { append } from "../../model/collections.js";
import { ALWAYS, allOf, type Condition } from "../conditions.js";
import { listIn, spelling, type Token, tokensOf } from "./tokens.js";

const NAMED_ITEMS = ["fn", "struct", "enum", "union", "trait", "type", "mod", "static", "const"];
const ENDS_AT_SEMICOLON = ["let", "use", "type", "static"];
const CONTINUES = ["else", "=>", "=", ".", "|", "?", ";", ","];

/** Flags are spelt `unix` or `feature=std`. `name!` stands for whatever that macro puts on the items that it is given. */
export interface Gates {
  /** From `#![cfg(…)]`. */
  whole: Condition;
  parts: { start: number; end: number; condition: Condition }[];
  modules: DeclaredModule[];
  /** The file cannot be compiled when one of these holds: it calls `compile_error!`, or declares a name twice. */
  conflicts: Condition[];
  /** It needs a nightly compiler when one of these holds. */
  unstable: Condition[];
  /** The macros that it defines which put a condition on their items. */
  macros: [name: string, condition: Condition][];
}

export interface DeclaredModule {
  name: string;
  /** The inline modules around the declaration. */
  parents: string[];
  /** From `#[path]`. */
  path: string | undefined;
  condition: Condition;
}

interface Scope {
  condition: Condition;
  parents: string[];
}

export function gatesOf(text: string): Gates {
  const gates: Gates = { whole: ALWAYS, parts: [], modules: [], conflicts: [], unstable: [], macros: [] };
  if (!/\bcfg|\bmod\b/.test(text)) return gates;
  const tokens = tokensOf(text);
  gates.whole = allOf(...innerAttributes(tokens).map(conditionOf));
  scanBlock(gates, { text: "{", start: 0, end: text.length, children: tokens }, { condition: ALWAYS, parents: [] });
  // A slice of the text would keep all of it in memory.
  const copy = structuredClone(gates);
  return { ...copy, whole: gates.whole === ALWAYS ? ALWAYS : copy.whole };
}

function scanBlock(gates: Gates, block: Token, outer: Scope): void {
  const tokens = block.children ?? [];
  const inner = innerAttributes(tokens);
  const scope = narrowed(gates, outer, allOf(...inner.map(conditionOf)), block, block);
  for (const [name, list] of inner.map(({ children = [] }) => children)) {
    const [test = [], ...added] = name?.text === "cfg_attr" && list ? listIn(list) : [];
    if (added.some(([first]) => first?.text === "feature")) gates.unstable.push(parse(test));
  }
  const declared = new Map<string, Condition[]>();
  for (let next = inner.length * 3; next < tokens.length; ) {
    const attributes: Token[] = [];
    for (; tokens[next]?.text === "#" && tokens[next + 1]?.text === "["; next += 2)
      attributes.push(tokens[next + 1] as Token);
    const item = tokens.slice(next, endOfItem(tokens, next));
    next += Math.max(1, item.length);
    const condition = scanItem(gates, attributes, item, scope);
    if (condition !== scope.condition) for (const name of namesOf(item)) append(declared, name, condition);
  }
  for (const rivals of declared.values())
    for (const [index, one] of rivals.entries())
      gates.conflicts.push(...rivals.slice(0, index).map((other) => allOf(one, other)));
}

/** Returns the item's whole condition. */
function scanItem(gates: Gates, attributes: Token[], item: Token[], outer: Scope): Condition {
  const [first, last] = [attributes[0] ?? item[0], item.at(-1)];
  if (!first || !last) return outer.condition;
  const scope = narrowed(gates, outer, allOf(...attributes.map(conditionOf)), first, last);
  for (const attribute of attributes) {
    const [name, list] = attribute.children ?? [];
    if (name?.text === "cfg_attr" && list) narrowed(gates, scope, parse(listIn(list)[0] ?? []), attribute, attribute);
  }
  const words = item.map(({ text }) => text);
  const module = words.includes("mod") ? words[words.indexOf("mod") + 1]?.replace(/^r#/, "") : undefined;
  const macro = last.text === "{" && words.at(-2) === "!" ? words.at(-3) : undefined;
  if (words.includes("compile_error")) gates.conflicts.push(scope.condition);
  if (words[0] === "macro_rules") scanMacro(gates, words[2] ?? "", last, scope);
  else if (module && last.text === ";") gates.modules.push(...modulesOf(module, attributes, scope));
  else if (module) scanBlock(gates, last, { ...scope, parents: [...scope.parents, module] });
  else if (macro === "cfg_if") scanAlternatives(gates, last.children ?? [], scope);
  else if (macro) scanBlock(gates, last, narrowed(gates, scope, `${macro}!`, last, last));
  else for (const token of item) if (token.children?.length) scanBlock(gates, token, scope);
  return scope.condition;
}

/** `if #[cfg(a)] { … } else if #[cfg(b)] { … } else { … }` */
function scanAlternatives(gates: Gates, tokens: Token[], scope: Scope): void {
  const passedOver: Condition[] = [];
  for (const [index, block] of tokens.entries()) {
    if (block.text !== "{") continue;
    const own = conditionOf(tokens[index - 1] ?? block);
    scanBlock(gates, block, narrowed(gates, scope, allOf(...passedOver, own), block, block));
    passedOver.push({ not: own });
  }
}

function scanMacro(gates: Gates, name: string, body: Token, scope: Scope): void {
  const inside: Gates = { ...gates, parts: [], modules: [], conflicts: [] };
  scanBlock(inside, body, scope);
  gates.parts.push(...inside.parts);
  const [part] = inside.parts;
  if (part && /^\( \$ \( \$ \w+ : item \)/.test(spelling(body.children ?? [])))
    gates.macros.push([name, part.condition]);
}

function modulesOf(name: string, attributes: Token[], { condition, parents }: Scope): DeclaredModule[] {
  const pathIn = (tokens: Token[] = []): string | undefined =>
    tokens[0]?.text === "path" ? tokens[2]?.text.slice(1, -1) : undefined;
  const modules: DeclaredModule[] = [];
  let otherwise = condition;
  for (const [attribute, list] of attributes.map(({ children = [] }) => children)) {
    const [test = [], added] = attribute?.text === "cfg_attr" && list ? listIn(list) : [];
    if (!pathIn(added)) continue;
    modules.push({ name, parents, path: pathIn(added), condition: allOf(otherwise, parse(test)) });
    otherwise = allOf(otherwise, { not: parse(test) });
  }
  const path = attributes.map(({ children }) => pathIn(children)).find(Boolean);
  return [...modules, { name, parents, path, condition: otherwise }];
}

/** Records a part that is compiled only when `own` holds too. */
function narrowed(gates: Gates, scope: Scope, own: Condition, first: Token, last: Token): Scope {
  if (own === ALWAYS) return scope;
  const condition = allOf(scope.condition, own);
  gates.parts.push({ start: first.start, end: last.end, condition });
  return { ...scope, condition };
}

/** Where the item, statement, field or arm that starts at `start` ends. */
function endOfItem(tokens: Token[], start: number): number {
  let angles = 0;
  let keyword: string | undefined;
  for (let index = start; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (!keyword && /^(fn|impl|struct|enum|trait|let|use|type|static)$/.test(text) && tokens[index + 1]?.text !== "(")
      keyword = text;
    angles += Number(text === "<") - Number(text === ">");
    if (text === ";" || (text === "," && angles <= 0 && !keyword)) return index + 1;
    const goesOn = ENDS_AT_SEMICOLON.includes(keyword ?? "") || CONTINUES.includes(tokens[index + 1]?.text ?? "");
    if (text === "{" && !goesOn) return index + 1;
  }
  return tokens.length;
}

/** What an item declares, spelt so that two which cannot stand side by side are equal. */
function namesOf(item: Token[]): string[] {
  const words = item.map(({ text }) => text);
  const keyword = [...NAMED_ITEMS, "impl", "use"].filter((word) => words.includes(word));
  if (words[0] === "impl") return words.includes("for") ? [spelling(item.slice(0, -1))] : [];
  if (keyword[0] !== "use")
    return keyword
      .slice(0, 1)
      .map((word) => `${word} ${words[words.indexOf(word) + 1]}`)
      .filter((name) => !name.endsWith(" _"));
  const last = item.at(-2);
  const names = last?.children ? listIn(last).map((part) => part.at(-1)?.text ?? "") : [last?.text ?? ""];
  return names.filter((name) => /^(?!self$|_$)\w+$/.test(name));
}

function innerAttributes(tokens: Token[]): Token[] {
  const attributes: Token[] = [];
  for (let next = 0; tokens[next]?.text === "#" && tokens[next + 1]?.text === "!" && tokens[next + 2]; next += 3)
    attributes.push(tokens[next + 2] as Token);
  return attributes;
}

/** That of `[cfg(…)]`. Any other attribute sets none. */
function conditionOf({ text, children: [name, list] = [] }: Token): Condition {
  return text === "[" && name?.text === "cfg" && list?.children ? parse(list.children) : ALWAYS;
}

function parse([name, next, value]: Token[]): Condition {
  const parts = next ? listIn(next).map(parse) : [];
  if (name?.text === "not") return { not: allOf(...parts) };
  if (name?.text === "all" || name?.text === "true") return { all: parts };
  if (name?.text === "any" || name?.text === "false") return { any: parts };
  return next?.text === "=" ? `${name?.text}=${value?.text.slice(1, -1)}` : (name?.text ?? "");
}

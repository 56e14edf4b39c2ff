import { TextDocument } from "vscode-languageserver-textdocument";
import type { TextChange } from "../../model/text.js";
import type { Item } from "../../model/types.js";
import { spelling, type Token, tokensOf } from "./tokens.js";

/** Other crates see into such a function: they evaluate it, or learn from its body which traits its result has. */
const SHOWS_ITS_BODY = /\b(const|async) (\S+ ){0,3}fn |-> .*\bimpl\b/;
const REACHES_OUT = /\b(impl|macro_export|no_mangle)\b/;

const DECLARED = /\b(?:fn|struct|enum|union|trait|type|const|static|mod|macro_rules !) (?!fn |mut )(\w+)/g;

/** Whether other crates see the file as they did before. */
export function keepsItsSurface({ before, after }: TextChange): boolean {
  return before !== null && after !== null && surfaceOf(before).join("\n") === surfaceOf(after).join("\n");
}

/** The names whose declarations the change alters or removes, and the words that it takes out of declarations. */
export function alteredNames({ before, after }: TextChange): string[] {
  const kept = new Set(surfaceOf(after ?? ""));
  const keptWords = new Set([...kept].join(" ").match(/\w+/g));
  return itemsIn(tokensOf(before ?? ""))
    .filter(({ shown }) => !kept.has(shown))
    .flatMap((item) => [
      ...namesOf(item),
      ...(after === null ? [] : (item.shown.match(/\w+/g) ?? []).filter((word) => !keptWords.has(word))),
    ]);
}

/** A function such as `new` is reached only through its type, and its name alone would match far too much. */
function namesOf({ shown, type }: Declaration): string[] {
  const names = [...shown.matchAll(DECLARED)].map(([, name = ""]) => name);
  return type && !/\bself\b/.test(shown) ? names.flatMap((name) => [`${type}::${name}`, `Self::${name}`]) : names;
}

/** The text with each function that holds an error emptied, line for line, unless other crates could tell. */
export function withoutErrors(text: string, errors: Item[]): string {
  const document = TextDocument.create("", "", 0, text);
  const bodies = itemsIn(tokensOf(text)).flatMap(({ hiddenBody }) => hiddenBody ?? []);
  const broken = errors.map(({ line, column }) => {
    const offset = document.offsetAt({ line: line - 1, character: column - 1 });
    return bodies.find(({ start, end }) => start <= offset && offset < end);
  });
  const emptied = (rest: string, { start, end }: Token): string =>
    `${rest.slice(0, start)}{ loop {}${rest.slice(start, end).replace(/[^\n]/g, "")}}${rest.slice(end)}`;
  return bodies.filter((body) => broken.includes(body)).reduceRight(emptied, text);
}

function surfaceOf(text: string): string[] {
  return itemsIn(tokensOf(text)).map(({ shown }) => shown);
}

interface Declaration {
  /** What other crates can see of it. */
  shown: string;
  hiddenBody?: Token;
  /** The type of the `impl` block that holds it. */
  type?: string;
}

/** The members of a block follow its heading. */
function itemsIn(tokens: Token[]): Declaration[] {
  const items: Declaration[][] = [];
  let heading: Token[] = [];
  for (const token of tokens) {
    if (token.text === "{") items.push(withBlock(heading, token));
    else if (token.text === ";") items.push([{ shown: spelling(heading) }]);
    else heading.push(token);
    if (token.text === "{" || token.text === ";") heading = [];
  }
  return [...items.flat(), { shown: spelling(heading) }];
}

function withBlock(heading: Token[], block: Token): Declaration[] {
  const has = (word: string): boolean => heading.some(({ text }) => text === word);
  const title = spelling(heading);
  if (!has("fn") && ["impl", "mod", "trait"].some(has)) {
    const type = has("for") ? undefined : /\bimpl (?:< .*? > )?(\w+)/.exec(title)?.[1];
    return [{ shown: title }, ...itemsIn(block.children ?? []).map((item) => ({ type, ...item })), { shown: "}" }];
  }
  const body = spelling([block]);
  const isHidden = has("fn") && /\bfn \w/.test(title) && !SHOWS_ITS_BODY.test(title) && !REACHES_OUT.test(body);
  return [isHidden ? { shown: title, hiddenBody: block } : { shown: `${title} ${body}` }];
}

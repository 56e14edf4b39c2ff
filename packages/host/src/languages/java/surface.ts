import { detached } from "../../model/collections.js";

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:[^\\]|\\[\s\S])*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\p{L}\p{N}_$]+|\S/gu;
const TYPE_KEYWORDS = new Set(["class", "interface", "enum", "record"]);
const NAME = /^[\p{L}_$]/u;

/** The tokens that other files can depend on: those outside the bodies of methods. Java infers no member's type. */
export function surfaceOf(text: string): string[] {
  const kept: string[] = [];
  let declarationStart = 0;
  let bodyDepth = 0;
  for (const token of tokensOf(text)) {
    if (bodyDepth > 0) {
      bodyDepth += Number(token === "{") - Number(token === "}");
    } else if (token === "{" && opensBody(kept.slice(declarationStart))) {
      bodyDepth = 1;
      declarationStart = kept.push(token);
    } else {
      kept.push(token);
      if ("{};".includes(token) && !isInParentheses(kept.slice(declarationStart))) declarationStart = kept.length;
    }
  }
  // With braces that do not pair, nothing can be told apart.
  return bodyDepth > 0 ? tokensOf(text) : kept;
}

/** The types that a file declares outside its methods. */
export function typesIn(text: string): string[] {
  const surface = surfaceOf(text);
  return detached(surface.filter((token, index) => TYPE_KEYWORDS.has(surface[index - 1] ?? "") && NAME.test(token)));
}

export function namesIn(text: string): string[] {
  return detached(tokensOf(text).filter((token) => NAME.test(token)));
}

/** The names through which a change elsewhere can alter what this file offers. A plain import offers nothing. */
export function namesOfferedIn(text: string): string[] {
  const surface = surfaceOf(text).join(" ");
  return detached(
    surface
      .replace(/\bimport (?!static )[^;]*;/g, "")
      .split(" ")
      .filter((token) => NAME.test(token)),
  );
}

function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
}

/** `head` is a declaration up to its brace. The body is that of a method, an initializer or a class without a name. */
function opensBody(head: string[]): boolean {
  const declaresType = head.some((token, index) => TYPE_KEYWORDS.has(token) && head[index - 1] !== ".");
  if (declaresType || isInParentheses(head)) return false;
  return head.at(-1) === ")" || head.at(-1) === "static" || head.includes("throws");
}

function isInParentheses(tokens: string[]): boolean {
  return tokens.filter((token) => token === "(").length > tokens.filter((token) => token === ")").length;
}

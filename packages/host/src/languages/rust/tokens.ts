const TOKEN =
  /\/\/.*|\/\*|[bc]?r(#*)"[\s\S]*?"\1|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[^'][^']{0,8}|\\')'|(?:r#)?[\p{L}\w]+|[-=]>|\S/gu;

/** A word, a literal or a sign; or a bracket, with what it encloses as `children`. */
export interface Token {
  text: string;
  start: number;
  end: number;
  children?: Token[];
}

/** Rust's token trees, which macros share with all other code. Comments are left out. */
export function tokensOf(text: string): Token[] {
  const top: Token[] = [];
  const open: Token[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const token: Token = { text: match[0], start: match.index, end: pattern.lastIndex };
    if (token.text === "/*") pattern.lastIndex = endOfComment(text, token.start);
    else if (/^[)\]}]/.test(token.text)) Object.assign(open.pop() ?? {}, { end: token.end });
    else if (!token.text.startsWith("//")) (open.at(-1)?.children ?? top).push(token);
    if (/^[([{]/.test(token.text)) open.push(Object.assign(token, { children: [], end: text.length }));
  }
  return top;
}

/** The parts between commas. */
export function listIn({ children = [] }: Token): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of children) {
    if (token.text === ",") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

export function spelling(tokens: Token[]): string {
  return tokens.map(({ text, children }) => (children ? `${text} ${spelling(children)} )` : text)).join(" ");
}

/** Block comments nest. */
function endOfComment(text: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return text.length;
}

import type { TextChange } from "../../model/text.js";

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+|\S|\n/g;

/** Whether other packages see the file as they did before. */
export function keepsItsSurface({ before, after }: TextChange): boolean {
  // The comments of a cgo file are code.
  return before !== null && after !== null && !after.includes('"C"') && surfaceOf(before) === surfaceOf(after);
}

/** The names whose declarations the change alters or removes. */
export function alteredNames({ before, after }: TextChange): string[] {
  const removed = (separator: RegExp): string[] => {
    const kept = new Set(surfaceOf(after ?? "").split(separator));
    return surfaceOf(before ?? "")
      .split(separator)
      .filter((part) => !kept.has(part));
  };
  // Whole declarations give the types that have changed, and single lines the fields and constants.
  const parts = [...removed(/ \n (?=func |type |var |const )/), ...removed(/ \n /)];
  return parts.flatMap(
    (part) => /^(?:func (?:\( .*? \) )?|type |var |const )?(?!package |import )(\w+)/.exec(part)?.[1] ?? [],
  );
}

/** The tokens outside function bodies. Go never infers a function's type from its body. */
function surfaceOf(text: string): string {
  const kept: string[] = [];
  let depth = 0;
  let isInFunction = false;
  let isInBody = false;
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token) && !/^\/\/(go:| ?\+build)/.test(token)) continue;
    const previous = kept.at(-1) ?? "\n";
    if (depth === 0 && previous === "\n") isInFunction = token === "func";
    if (depth === 0) isInBody = token === "{" && isInFunction && previous !== "struct" && previous !== "interface";
    if ("{([".includes(token)) depth++;
    if ("})]".includes(token)) depth--;
    if (!(isInBody && depth > 0) && !(token === "\n" && previous === "\n")) kept.push(token);
  }
  return kept.join(" ").trim();
}

import type { Diagnostic, Position } from "vscode-languageserver-protocol";

const EMPTY_COMMENT = "/**/";

/**
 * clangd compiles the directives at the top of a file as a "preamble", and skips the bodies of the functions in it, so
 * it misses every error in the body of a template. A preamble ends at a `#` that no directive's name follows at once.
 * With a comment after the first `#` there is none, and clangd parses all that the compiler does.
 */
export class TextWithoutPreamble {
  readonly text: string;
  /** Where the comment was put. */
  private readonly place: Position | undefined;

  constructor(original: string) {
    const start = firstTokenIn(original);
    const head = original.slice(0, start + 1);
    const lines = head.split("\n");
    this.place = original[start] === "#" ? { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 } : undefined;
    this.text = this.place ? head + EMPTY_COMMENT + original.slice(head.length) : original;
  }

  /** The diagnostic, at its place in the original text. */
  restore(diagnostic: Diagnostic): Diagnostic {
    const { start, end } = diagnostic.range;
    return { ...diagnostic, range: { start: this.originalOf(start), end: this.originalOf(end) } };
  }

  private originalOf({ line, character }: Position): Position {
    const isMoved = line === this.place?.line && character >= this.place.character + EMPTY_COMMENT.length;
    return { line, character: isMoved ? character - EMPTY_COMMENT.length : character };
  }
}

function firstTokenIn(text: string): number {
  const spaceOrComment = /\s+|\/\/(?:.*\\\r?\n)*.*|\/\*[\s\S]*?\*\//y;
  let start = 0;
  while (spaceOrComment.test(text)) start = spaceOrComment.lastIndex;
  return start;
}

import { join, split } from "shlex";

/** The words that a POSIX shell would split `line` into. Nothing in it is expanded. */
export function wordsOf(line: string): string[] {
  return split(line);
}

/** `words` as one line, which a POSIX shell would split into the same words. */
export function commandLine(...words: string[]): string {
  return join(words);
}

import { join } from "shlex";

/** `words` as one line, which a POSIX shell would split into the same words. */
export function commandLine(...words: string[]): string {
  return join(words);
}

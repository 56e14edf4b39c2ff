import type { Sources } from "../languages/language.js";
import { readOrEmpty } from "../workspace/text.js";
import { occurrencesIn } from "./names.js";

/** Those of `files` that hold `word`. Two bytes kept for each of a file's words spare reading most of them again. */
export function filesMentioning(sources: Sources, files: string[], word: string): string[] {
  const hash = hashOf(word);
  const likely = /^\w+$/.test(word) ? files.filter((file) => sources.derive(file, wordHashes).includes(hash)) : files;
  return likely.filter((file) => occurrencesIn(readOrEmpty(file), word).length > 0);
}

function wordHashes(text: string): Uint16Array {
  return Uint16Array.from(new Set(text.match(/\w+/g)), hashOf);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = (hash * 31 + word.charCodeAt(index)) & 0xffff;
  return hash;
}

import { occurrencesIn } from "../model/names.js";
import type { Snapshot } from "./snapshot.js";

/** Those of `files` that hold `word`. Two bytes kept for each of a file's words spare reading most of them again. */
export function filesMentioning(snapshot: Snapshot, files: readonly string[], word: string): string[] {
  const hash = hashOf(word);
  const likely = /^\w+$/.test(word) ? files.filter((file) => snapshot.derive(file, wordHashes).includes(hash)) : files;
  return likely.filter((file) => occurrencesIn(snapshot.textOrEmpty(file), word).length > 0);
}

function wordHashes(text: string): Uint16Array {
  return Uint16Array.from(new Set(text.match(/\w+/g)), hashOf);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = (hash * 31 + word.charCodeAt(index)) & 0xffff;
  return hash;
}

import { occurrencesIn } from "../model/names.js";
import { mayHold } from "./disk.js";
import type { Snapshot } from "./snapshot.js";

/** Those of `files` that hold `word`, or a name such as `a.txt`. Two bytes kept for each of a file's words spare reading most of them again. */
export function filesMentioning(snapshot: Snapshot, files: readonly string[], word: string): string[] {
  // An accented letter has two spellings, which split a word differently.
  const hashes = word.normalize("NFD") === word.normalize("NFC") ? (word.match(/\w+/g) ?? []).map(hashOf) : [];
  return files.filter((file) => {
    const known = snapshot.derive(file, wordHashes);
    if (snapshot.unreadable.has(file)) return mayHold(file, [word]);
    return hashes.every((hash) => known.includes(hash)) && occurrencesIn(snapshot.textOrEmpty(file), word).length > 0;
  });
}

function wordHashes(text: string): Uint16Array {
  return Uint16Array.from(new Set(text.match(/\w+/g)), hashOf);
}

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = (hash * 31 + word.charCodeAt(index)) & 0xffff;
  return hash;
}

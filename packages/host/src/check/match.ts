import { diffArrays } from "diff";
import { append } from "../model/collections.js";
import { splitLines } from "../model/text.js";
import type { Item } from "../model/types.js";

/** Past this many changed lines, the diff is given up and the file counts as one edited block. */
const MAX_DIFF_LINES = 2000;

/** Findings, and the text of the file that they were found in. */
export interface Findings {
  items: Item[];
  text: string;
}

/** Pairs each finding of `now` with the one of `before` that it continues. Unpaired ones are new, or fixed. */
export function pairFindings(before: Findings, now: Findings): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  if (before.items.length === 0 || now.items.length === 0) return pairs;
  const [oldPlaces, newPlaces] = before.text === now.text ? [] : placesOfLines(before.text, now.text);
  const kind = ({ severity, source, code }: Item): string => `${severity}\0${source}\0${code}\0`;
  const placeIn = (places: string[] | undefined, item: Item): string => places?.[item.line - 1] ?? `line ${item.line}`;
  // The surest likeness first. Each old finding is used once, so a second copy of it is new.
  const likenesses: ((item: Item, places: string[] | undefined) => string)[] = [
    (item, places) => `${item.message}\0${placeIn(places, item)}\0${item.column}\0${item.text}`,
    // A compiler may list the members of a union in another order from one run to the next.
    (item, places) => `${wordsOf(item)}\0${placeIn(places, item)}\0${item.column}\0${item.text}`,
    (item, places) => `${item.message}\0${placeIn(places, item)}\0${item.text.trim()}`,
    (item) => `${item.message}\0${item.text.trim()}`,
    (item, places) => `${item.message}\0${placeIn(places, item)}`,
  ];
  const unpaired = new Set(before.items);
  for (const likeness of likenesses) {
    const waiting = new Map<string, Item[]>();
    for (const item of [...unpaired].reverse()) append(waiting, kind(item) + likeness(item, oldPlaces), item);
    for (const item of now.items) {
      const partner = pairs.has(item) ? undefined : waiting.get(kind(item) + likeness(item, newPlaces))?.pop();
      if (!partner) continue;
      pairs.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return pairs;
}

/** Names every line of both texts, so that an unchanged line keeps its name and the lines of one edit share one. */
function placesOfLines(before: string, after: string): [string[], string[]] {
  const [oldLines, newLines] = [before, after].map((text) => splitLines(text).map((line) => line.trim())) as [
    string[],
    string[],
  ];
  const parts = diffArrays(oldLines, newLines, { maxEditLength: MAX_DIFF_LINES });
  if (!parts) return [oldLines.map(() => "edit"), newLines.map(() => "edit")];
  const oldPlaces: string[] = [];
  const newPlaces: string[] = [];
  let unchanged = 0;
  for (const { added, removed, count } of parts) {
    for (let index = 0; index < count; index++) {
      const place = added || removed ? `edit ${unchanged}` : `kept ${unchanged++}`;
      if (!added) oldPlaces.push(place);
      if (!removed) newPlaces.push(place);
    }
  }
  return [oldPlaces, newPlaces];
}

function wordsOf({ message = "" }: Item): string {
  const sorted = (union: string): string => union.split(" | ").sort().join(" | ");
  return message.replace(/[^\s'|()<>]+(?: \| [^\s'|()<>]+)+/g, sorted);
}

/** Of `candidates`, the text that `text` most likely was before a rename: at least half of their lines are shared. */
export function likeliestOrigin(text: string, candidates: [file: string, text: string][]): string | undefined {
  const linesOf = (source: string): Set<string> =>
    new Set(
      splitLines(source)
        .map((line) => line.trim())
        .filter(Boolean),
    );
  const lines = linesOf(text);
  let best = { file: undefined as string | undefined, share: 0.499 };
  for (const [file, other] of candidates) {
    const otherLines = linesOf(other);
    const share = [...otherLines].filter((line) => lines.has(line)).length / Math.max(lines.size, otherLines.size);
    if (share > best.share) best = { file, share };
  }
  return best.file;
}

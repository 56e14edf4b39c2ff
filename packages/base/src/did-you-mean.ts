import { distance } from "fastest-levenshtein";

/** A sentence that offers the nearest of `choices`, if one is near enough to be what was meant. */
export function didYouMean(word: string, choices: readonly string[]): string | undefined {
  const [nearest] = choices
    .map((choice) => ({ choice, edits: distance(word.slice(0, 100).toLowerCase(), choice.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= Math.max(2, word.length / 3) ? `Did you mean "${nearest.choice}"?` : undefined;
}

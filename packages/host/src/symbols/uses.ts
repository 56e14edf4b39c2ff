import type { Language, Navigator } from "../languages/language.js";
import type { Target } from "../model/places.js";
import type { Item } from "../model/types.js";

/** A search on one server for what concerns the symbol at `target`, which is called `word`. */
export interface Search {
  navigator: Navigator;
  language: Language;
  target: Target;
  word: string;
}

export async function usesOf({ navigator, language, target, word }: Search): Promise<Item[]> {
  return language.allUses(navigator, word, await navigator.locate("textDocument/references", target));
}

/** Where a server searches one build at a time, it is asked again from a use in each other build. */
export async function implementationsOf(search: Search): Promise<Item[]> {
  const { client, files, locate } = search.navigator;
  const uses = client.dialect.buildOf(search.target.file) ? await usesOf(search) : [];
  const places = [...uses.map((use) => files.targetOf(use)), search.target];
  const starts = new Map(places.map((start) => [client.dialect.buildOf(start.file), start]));
  const found = [...starts.values()].map((start) => locate("textDocument/implementation", start));
  return (await Promise.all(found)).flat();
}

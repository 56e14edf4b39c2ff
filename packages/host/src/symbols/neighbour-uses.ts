import type { Target } from "../model/places.js";
import type { Item } from "../model/types.js";
import type { Answer } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { placeKey, searchNeighbours, withNavigator } from "./neighbours.js";
import type { Search } from "./uses.js";

/** A search, as far as the server of its target has taken it. */
export interface FirstAnswer {
  server: Server;
  target: Target;
  word: string;
  items: Item[];
  find(search: Search): Promise<Item[]>;
}

/** What the same search finds on the other servers that share the language's files. */
export async function foundByNeighbours(call: Call, first: FirstAnswer): Promise<Answer<Item>> {
  const { files } = call;
  const { target, word } = first;
  const items: Item[] = [];
  let declarations: Target[] | undefined;
  const declared = async (): Promise<Target[]> => {
    declarations ??= await withNavigator(call, first.server, target.file, word, async ({ locate }) =>
      (await locate("textDocument/definition", target)).map((item) => files.targetOf(item)),
    );
    return declarations;
  };
  const gaps = await searchNeighbours(call, {
    server: first.server,
    start: target.file,
    word,
    holders: [...new Set([target.file, ...first.items.map((item) => files.targetOf(item).file)])],
    // Fetched here, so that no server is waited for while another is held.
    use: (server, file, work) => declared().then(() => withNavigator(call, server, file, word, work)),
    async probe(navigator, { placement: { language } }, place) {
      const places = (await navigator.locate("textDocument/references", place)).map((item) => files.targetOf(item));
      const sought = new Set([target, ...(declarations ?? [])].map(placeKey));
      const coversBuild = places.some((one) => sought.has(placeKey(one)));
      if (coversBuild) items.push(...(await first.find({ navigator, language, target: place, word })));
      return { places, coversBuild };
    },
  });
  return { items, gaps };
}

import { createHash } from "node:crypto";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { StoredFile } from "@lsphost/base";

interface Places {
  /** The workspaces in which it has changed files. */
  edited: string[];
  /** Those of them where a check or a list of findings is unfinished. */
  unfinished: string[];
  /** The workspace in which its latest command began. By the command's end, the agent may stand in another. */
  commandStart?: string;
}

/** Where one agent's conversation has worked. The daemons of its workspaces share this file, and know nothing else of each other. */
export class Conversation {
  private readonly stored: StoredFile<Places>;

  constructor(folder: string, callerId: string) {
    const name = createHash("sha256").update(callerId).digest("hex").slice(0, 32);
    this.stored = new StoredFile<Places>(path.join(folder, `conversation-${name}.json`), 1, emptyPlaces);
  }

  /** Applies `change`, which may be run twice, and returns the outcome. The file is written only if that differs. */
  async update(change: (places: Places) => Partial<Places>): Promise<Places> {
    const known = this.read();
    const wanted = { ...(known ?? emptyPlaces()), ...change(known ?? emptyPlaces()) };
    if (isDeepStrictEqual(known, wanted)) return wanted;
    const writing = known
      ? this.stored.update((places) => Object.assign(places, change(places)))
      : this.stored.replace(wanted);
    // The caller's own file lies in the same folder, and a failure to write that is reported.
    await writing.catch(() => {});
    return wanted;
  }

  /** Undefined if the file is damaged. */
  private read(): Places | undefined {
    try {
      const { edited, unfinished, commandStart } = this.stored.read();
      return { edited: edited.map(String), unfinished: unfinished.map(String), commandStart };
    } catch {
      return undefined;
    }
  }
}

/** `list` with or without `item`. */
export function toggled(list: string[], item: string, isIn: boolean): string[] {
  if (list.includes(item) === isIn) return list;
  return isIn ? [...list, item] : list.filter((other) => other !== item);
}

function emptyPlaces(): Places {
  return { edited: [], unfinished: [] };
}

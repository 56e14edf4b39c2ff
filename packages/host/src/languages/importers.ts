import { append } from "../model/collections.js";
import type { Sources } from "./language.js";

/** Walks outwards from `start` over files that mention one of another's names. */
export function transitiveUsers(
  start: string[],
  sources: Sources,
  namesOf: (file: string) => string[],
  mentionsIn: (text: string, file: string) => string[],
): string[] {
  if (start.length === 0) return [];
  const users = new Map<string, string[]>();
  for (const file of sources.files)
    for (const name of sources.snapshot.derive(file, mentionsIn)) append(users, name, file);
  const reached = new Set(start);
  for (const file of reached) {
    for (const name of namesOf(file)) {
      for (const user of users.get(name) ?? []) reached.add(user);
      users.delete(name);
    }
  }
  return [...reached];
}

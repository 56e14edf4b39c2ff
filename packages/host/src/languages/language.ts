/** A file's text in two states; null where it does not exist. */
export interface Change {
  file: string;
  before: string | null;
  after: string | null;
}

/** The files of one language, in the new state. */
export interface Sources {
  files: readonly string[];
  /** `summarize` applied to the file's text, and remembered until the file changes. */
  derive<T>(file: string, summarize: (text: string, file: string) => T): T;
  /** Every file of the workspace with this name. */
  named(name: string): string[];
}

/** What lsphost knows about a language beyond its server. Without one, `check` checks every file. */
export interface Language {
  /** A server that claims one of these extensions is taken to serve the language. */
  extensions: string[];
  /** Whether the file shapes the whole project. */
  isConfiguration(file: string): boolean;
  isInstalledPackage?(file: string): boolean;
  /** Whether other files take this one in from the disk, whatever text the server was sent. */
  isReadFromDisk?(file: string): boolean;
  /** Whether the file is plainly for another build, so that searches pass over it. */
  isLeftOut?(text: string, file: string): boolean;
  /** Files of other servers that can import this language, such as components. */
  embeddedIn?: RegExp;
  /** The codes of errors after which the checker leaves out most others in the file. */
  fatalCodes?: string[];
  /**
   * The files whose errors the changes can alter, nearest first. It may name too many, never too few. "root" stands
   * for every file that shares a server with a changed one.
   */
  dependents(changes: Change[], sources: Sources): Promise<Dependents>;
}

export interface Dependents {
  files: string[];
  root?: boolean;
}

/** Walks outwards from `start` over files that mention one of another's names. */
export function transitiveUsers(
  start: string[],
  sources: Sources,
  namesOf: (file: string) => string[],
  mentionsIn: (text: string, file: string) => string[],
): string[] {
  if (start.length === 0) return [];
  const users = new Map<string, string[]>();
  for (const file of sources.files) for (const name of sources.derive(file, mentionsIn)) append(users, name, file);
  const reached = new Set(start);
  for (const file of reached) {
    for (const name of namesOf(file)) {
      for (const user of users.get(name) ?? []) reached.add(user);
      users.delete(name);
    }
  }
  return [...reached];
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The distinct strings, copied: a slice of a file's text would keep all of that text in memory. */
export function detached(parts: string[]): string[] {
  return structuredClone([...new Set(parts)]);
}

/** What a server needs to know about the files that it serves. Paths are absolute. */
export interface Project {
  /** The file's language id, if it is of a type that this server reads. */
  languageOf(file: string): string | undefined;
  /** Whether the file is of such a type, and belongs to this root. */
  owns(file: string): boolean;
  /** The file's text, or undefined if it is gone. */
  read(file: string): string | undefined;
  /** The same, for a file that is only consulted: one that cannot be read is empty. */
  readOrEmpty(file: string): string;
  /** Whether changes to the file are reported through `applyChanges`. */
  isWatched(file: string): boolean;
  /** Every file that it owns. The array is replaced when files come or go. */
  files(): readonly string[];
  /** Whether anything is at this path, served or not. */
  exists(file: string): boolean;
  /** The builds that compile its files, as far as its language knows them. */
  builds(): Builds;
  /** What the language's launcher found out for the server's dialect, which alone knows its form. */
  briefing?: unknown;
}

/** A build is one way in which the project compiles some of its files. It is named by the file that configures it. */
export interface Builds {
  /** The files of each build that has any. */
  members: Map<string, string[]>;
  /** The build of each file that has one. */
  owners: Map<string, string>;
  /** The files that no build includes. */
  loose: readonly string[];
}

export interface FileChange {
  file: string;
  type: "created" | "changed" | "deleted";
}

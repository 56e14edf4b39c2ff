import type { ServerError } from "../../transport/errors.js";

/** A compile command, as clangd takes it in its settings. */
export interface Command {
  workingDirectory: string;
  compilationCommand: string[];
}

/** What lsphost knows of the compile commands that it gave clangd, which clangd has no request for. */
export interface TranslationUnits {
  /** Why the build's tool refused the project that holds `file`, if it did. */
  failureOf(file: string): ServerError | undefined;
  /** Why a search may lack the commands that the build would use. */
  doubt?: ServerError;
  /** Whether the project gives no flags at all. */
  areGuessed: boolean;
  /** Whether clangd indexes the listed files in the background. */
  areIndexed: boolean;
  /** Whether clangd's own configuration suppresses diagnostics. */
  maySuppressErrors: boolean;
  /** The same for files that are compiled with the same flags. */
  flagsOf(file: string): string;
  /** Each way in which the build compiles the file, if there are several. clangd itself knows only the first. */
  commandsOf(file: string): Command[];
  /** A file that holds `word`, and tests a macro that only some of its commands define. */
  varyingHolder(word: string): string | undefined;
  /** A source file that includes `file`, if that is a header. */
  includerOf(file: string): string | undefined;
  /** `files`, and all that include one of them. */
  withIncluders(files: string[]): string[];
  /** The files that hold `word`, of those that are `outdated` or that the index leaves out. */
  unindexedHolders(word: string, outdated: ReadonlySet<string>): string[];
}

import type { ServerError } from "../../transport/errors.js";

/** What lsphost knows of the compile commands that it gave clangd, which clangd has no request for. */
export interface TranslationUnits {
  /** Why the build's tool refused the build, if it did. */
  failure?: ServerError;
  /** Why the commands may not be those that the build would use. */
  doubt?: ServerError;
  /** Whether the project gives no flags at all. */
  areGuessed: boolean;
  /** Whether clangd indexes the listed files in the background. */
  areIndexed: boolean;
  /** Whether clangd's own configuration suppresses diagnostics. */
  maySuppressErrors: boolean;
  /** The same for files that are compiled with the same flags. */
  flagsOf(file: string): string;
  /** A source file that includes `file`, if that is a header. */
  includerOf(file: string): string | undefined;
  /** `files`, and all that include one of them. */
  withIncluders(files: string[]): string[];
  /** The files that hold `word`, of those that are `outdated` or that the index leaves out. */
  unindexedHolders(word: string, outdated: ReadonlySet<string>): string[];
}

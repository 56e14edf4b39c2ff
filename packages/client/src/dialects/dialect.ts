import type { Diagnostic } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import type { ServerError } from "../transport/errors.js";

export type DiagnosticsMethod =
  "pull" | "tsserver request" | "gopls command" | "check run" | "versioned publish" | "quiet period";

/** How to get exact answers from a server. GenericDialect goes by the protocol alone; each subclass knows one server. */
export interface Dialect {
  readonly method: DiagnosticsMethod;
  /** Open documents are closed, least recently used first, past this many. */
  readonly maxOpen: number;
  /** Past this many deleted files at once, a new process is quicker than telling this one. */
  readonly maxDeletions: number;
  /** How many files are diagnosed at once. */
  readonly batchSize: number;
  /** Whether diagnostics follow the text that we send, and not the disk. */
  readonly checksUnsavedText: boolean;
  /** Whether unsaved text is known to reach the file's importers too, so that it can stand for an old state. */
  readonly sharesUnsavedText: boolean;
  /** Whether it says so when it has not analysed a file. Any other server must first be seen to report an error. */
  readonly reportsLoadFailures: boolean;
  /** Whether a file's diagnostics take other files into account. */
  readonly checksAcrossFiles: boolean;
  /** Whether `diagnose` leaves warnings out when only errors are wanted. */
  readonly omitsWarnings: boolean;
  /** Whether it fetches its settings at start-up, so that sending them too would make it load twice. */
  readonly asksForSettings: boolean;
  /** The number of matches at which a symbol search is cut off without notice. */
  readonly symbolLimit: number | undefined;

  /** Runs once, after the handshake. */
  start(): Promise<void>;

  /** Whether to announce a change. */
  watches(change: FileChange): boolean;
  /** Whether a change to a closed file is certain to be seen only if the file is opened. */
  mustOpen(change: FileChange): boolean;
  /** Runs before the server is told of changes on disk. */
  beforeChanges(changes: FileChange[]): Promise<void>;
  /** Runs after an open document was brought in line with the disk. */
  saved(file: string): void;

  /** Waits until questions about `file`, which is open, get full answers. Returns why, if they will not. */
  whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined>;
  /** The same for searches of the whole project, such as for the uses of `word`. */
  whenIndexed(file: string, signal?: AbortSignal, word?: string): Promise<ServerError | undefined>;
  /** The build that holds `file`, if some searches see only one build at a time. */
  buildOf(file: string): string | undefined;
  /** Throws if an empty answer came from a server that has lost its worker. */
  confirmAlive(signal?: AbortSignal): Promise<void>;

  /** The diagnostics for the file's current text. With `errorsOnly`, the rest may be left out where that is faster. */
  diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]>;
  /** The faults in a file that configures the project, as far as the server tells them. */
  diagnoseConfiguration(file: string, signal?: AbortSignal): Promise<Diagnostic[]>;
  workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown>;
  /** For a place in an archive, the URI of a file with its text, where the server gives that. Otherwise `uri`. */
  asFile(uri: string, signal?: AbortSignal): Promise<string>;
  /** Whether code actions of this kind change code, as against opening a page or running a test. */
  editsCode(kind: string): boolean;
  /** Whether a command is known to write no file itself, so that a dry run may run it. */
  onlyAsksForEdits(command: string): boolean;
}

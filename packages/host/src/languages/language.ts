import type { Builds, Feature, FileChange, ServerClient } from "@lsphost/client";
import type { Launch } from "@lsphost/loader";
import type { CodeAction, Diagnostic, DocumentSymbol, WorkspaceEdit } from "vscode-languageserver-protocol";
import type { Snapshot } from "../files/snapshot.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { Declared, Selection, Target } from "../model/places.js";
import type { TextChange } from "../model/text.js";
import type { Item } from "../model/types.js";
import type { FileTextEdit } from "../model/workspace-edit.js";
import type { BuildPlan, BuildSite } from "./build-plan.js";
import type { Prepared, Starting } from "./starting.js";

/**
 * All that lsphost knows of a language beyond what its server says. generic.ts makes one from a manifest alone, and a
 * language's folder replaces the members that it knows better.
 */
export interface Language extends FileRoles, Naming, ServerRepairs {
  /** Servers of one language, such as pyright and pylsp, share this. */
  name: string;
  /** The files whose errors the changes can alter. It may name too many, never too few. */
  affectedBy(changes: TextChange[], sources: Sources): Promise<Affected>;
  /** Which build compiles each of `files`. `named` lists the files of a name under the same root. */
  buildsOf(files: readonly string[], named: (name: string) => readonly string[], root: string): Builds;
  /** The top of the build that holds the first of `folders`, where markers cannot tell it. They lead up from there. */
  topAmong?(folders: string[]): string | undefined;
  /** The root's extra builds, where one server does not load all the ways in which the project is compiled. */
  planBuilds?(site: BuildSite): BuildPlan | undefined;
  /** Where the compiler skips all that depends on a file with errors: a text without them that other files cannot tell from it. */
  withoutErrors?(text: string, errors: Item[]): string | undefined;
  /** Whether the project's configuration at `root` keeps the file from being checked. */
  excludes?(file: string, root: string, snapshot: Snapshot): boolean;
  /** Whether its server sees the sources under other roots as it sees installed packages: from their users, and late. */
  takesOtherRootsForLibraries?: boolean;
  /** The codes of errors after which the checker leaves out most others in the file. */
  fatalCodes: string[];
  neighbours?: Neighbours;
  /** Tells the server of changes that the protocol would not bring home. False if only a new process will see them. */
  relayChanges?(client: ServerClient, changes: FileChange[], launch: Launch): Promise<boolean>;
  /** The suffixes of files that its sources can import, and that a server with this launch does not understand. */
  unreadSuffixes?(launch: Launch): string[];
  /** The sources whose errors depend on a file that is no source itself, as through `//go:embed`. */
  filesNaming(change: FileChange, sources: Sources): string[];
  /** Whether each check reads such files anew. Otherwise a change to one restarts the server. */
  rereadsNamedFiles?: boolean;
  /** The packages that a build file asks for, each with its version, where they are installed outside any baseline. */
  packagesIn?(text: string, file: string): Map<string, string> | undefined;
  /** A line that is an error at the end of any file. A server that does not report it has analysed nothing. */
  plantedError?: string;
  /** Closes the ways from a copy back to the workspace that no text shows. Paths in `launch` are the copy's already. */
  isolate(launch: ProjectLaunch, copy: CopyPlaces): ProjectLaunch;
}

/** What a file is to the language, besides a source that its server claims. */
export interface FileRoles {
  /** Whether it shapes the whole project. */
  isConfiguration(file: string): boolean;
  isInstalledPackage(file: string): boolean;
  /** Whether other files take it in from the disk, whatever text the server was sent. */
  isReadFromDisk(file: string): boolean;
  /** Whether it can import the language's files, as a header or a component can. */
  canImport(file: string): boolean;
  /** Whether the compiler reads UTF-16. */
  readsUtf16?: boolean;
  /** Whether, besides configuration, it may name the workspace by its absolute path, which a copy must replace. */
  holdsAbsolutePaths(file: string): boolean;
}

/** How the language names and declares things. */
export interface Naming {
  /** What a new name must match, where servers take any text. */
  identifier?: RegExp;
  /** Whether declarations of one name in one scope of the file are one symbol, as overloads in TypeScript are. */
  mergesDeclarations(file: string): boolean;
  /** Whether a line that the server lists as a declaration only imports the name. */
  isImportLine(line: string): boolean;
  /** If an entry of an outline only adds members to a type that is declared elsewhere, that type. */
  extendedType(entry: string): string | undefined;
}

/** Where the language's servers give a part of an answer for the whole. */
export interface ServerRepairs {
  /** Text to search for `word` in place of the file's own, where the server would pass over a part of that. Places must not move. */
  textForSearch?(text: string, word: string): string | undefined;
  /** `known` and the uses of `word` that the server left out. */
  allUses(navigator: Navigator, word: string, known: Item[]): Promise<Item[]>;
  /** The calls among `uses` that the server's call hierarchy left out of `known`. */
  moreCalls?(navigator: Navigator, uses: Item[], known: Item[]): Promise<Item[]>;
  /** The whole edit for a rename, given the server's first. */
  wholeRename(navigator: Navigator, rename: RenameRequest, first: WorkspaceEdit): Promise<WorkspaceEdit>;
  /** The edit for a rename that the server refused for a limit of its own. Otherwise it throws the refusal. */
  renameDespite?(navigator: Navigator, rename: RenameRequest, refusal: unknown): Promise<WorkspaceEdit>;
  /** The outline of an open file, if the protocol's own request does not give it. */
  symbolsOf?(client: ServerClient, file: string, signal?: AbortSignal): Promise<DocumentSymbol[] | undefined>;
  /** The code actions for a selection, if the protocol's own request does not give them right. */
  codeActions(navigator: Navigator, request: CodeActionRequest): Promise<CodeAction[] | undefined>;
}

/** For files that use each other's names, and are shared out among servers that each see only some of them. */
export interface Neighbours {
  /** Whether a search from one of the language's files may have to be carried on from this one. */
  includes(file: string): boolean;
  /** Names the files that one search from `file` covers. */
  buildAround(file: string): string;
  /** Whether an edit of a rename only gives an imported name an alias. */
  isImportAlias(newText: string, names: RenamedNames): boolean;
  /** The edits of a rename, each in the syntax of the file that it lands in. */
  mendRename(edits: FileTextEdit[], names: RenamedNames, snapshot: Snapshot): FileTextEdit[];
}

export type RenamedNames = Pick<RenameRequest, "oldName" | "newName">;

/** What a language's folder exports. */
export interface LanguageModule extends Partial<Language> {
  name: string;
  /** A server that claims one of these is taken to serve the language. */
  extensions: string[];
  /** Files that mark the top of a project, where no git repository does. */
  projectFiles?: string[];
  /** The file that makes a folder an importable package. */
  packageFile?: string;
  launchers?: Launcher[];
}

/** The files of one language. */
export interface Sources {
  files: readonly string[];
  snapshot: Snapshot;
}

export interface Affected {
  /** Nearest first. */
  files: string[];
  /** Whether every file that shares a server with a changed one is affected too. */
  wholeRoot?: boolean;
}

/** Fits a program's launch to the project's own tools. What the manifest or the settings say always wins. */
export interface Launcher {
  /** The server cannot yet say what it is, so it is known by its command line, whoever's plugin that is. */
  commandLine: RegExp;
  fit?(launch: ProjectLaunch, tools: ProjectTools): ProjectLaunch;
  /** Runs before each process starts, for what takes time, writes files, or follows the state of the build. */
  prepare?(launch: ProjectLaunch, start: Starting): Promise<Prepared>;
}

export interface CopyPlaces {
  /** The roots of the workspace and of the copy. */
  source: string;
  root: string;
  /** A folder that goes with the copy. */
  holder: string;
}

export interface ProjectTools {
  root: string;
  /** lsphost's own, for what a server would otherwise write into the project. */
  cacheFolder: string;
  /** Where to look, from the server's root up to the top of its work tree. */
  folders: string[];
  mayRun(file: string): boolean;
}

export interface ProjectLaunch extends Launch {
  /** What was chosen, for `doctor`. */
  notes: string[];
  /** Start the server outside the project. */
  avoidsRoot?: boolean;
}

/** A running server, as a language's code may question it. */
export interface Navigator {
  client: ServerClient;
  files: WorkspaceFiles;
  snapshot: Snapshot;
  signal?: AbortSignal;
  locate(feature: Feature, target: Target): Promise<Item[]>;
  outline(file: string): Promise<Declared[]>;
}

export interface RenameRequest {
  target: Target;
  oldName: string;
  newName: string;
  /** Asks the server for the same rename from another place. */
  askAt(target: Target): Promise<WorkspaceEdit>;
}

export interface CodeActionRequest {
  selection: Selection;
  /** Those of the whole file. */
  diagnostics: Diagnostic[];
  /** Asks the server by the protocol, for actions of these kinds. */
  ask(kinds?: string[]): Promise<CodeAction[]>;
}

import type { Problem } from "@lsphost/base";

export type { Request } from "../generated/request.js";

export type Severity = "error" | "warning" | "info" | "hint";

/** A place in the code. Lines and columns are 1-based, and columns count UTF-16 units. */
export interface Item {
  /** Relative to the workspace and `/`-separated; absolute outside it. */
  path: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The source line; for `hover`, the content. */
  text: string;
  name?: string;
  kind?: string;
  /** What a symbol is declared in, such as `Config` for `Config.load`. */
  container?: string;
  detail?: string;
  severity?: Severity;
  message?: string;
  source?: string;
  code?: string | number;
  /** For a finding that the default build does not have: a build that does, such as `GOOS=windows`. */
  build?: string;
}

export type GapKind =
  | "no_server"
  | "unsupported"
  | "server_failed"
  | "timeout"
  | "build_failed"
  | "not_in_build"
  | "unreadable"
  | "capped"
  | "not_trusted"
  | "disabled"
  | "no_baseline"
  | "files_changing"
  | "not_followed";

/** Something that an answer lacks. */
export interface Gap {
  kind: GapKind;
  /** The files or folders that were left out. */
  paths?: string[];
  server?: string;
  /** The cause, and the next step, in whole sentences. */
  detail?: string;
  remedy?: string;
}

export interface Result<T = Item> {
  /** `complete` exactly when there is no gap. */
  status: "complete" | "partial" | "unavailable";
  gaps?: Gap[];
  /** The gaps, as a few lines of text. */
  reason?: string;
  items: T[];
  /** How many items `limit` cut off. */
  omitted?: number;
  /** What else happened that the caller should know, in whole sentences. It has no bearing on `status`. */
  notes?: string[];
  /** The workspace that answered, if the request went to another work tree. */
  root?: string;
}

export interface DiagnosticsResult extends Result {
  /** Counts before `limit`. */
  errors: number;
  warnings: number;
  /** How many files got an answer. */
  checked: number;
}

export interface CheckResult extends DiagnosticsResult {
  /** Findings of the baseline that are gone. */
  fixed: number;
  /** The changed files that were checked. Items elsewhere are what the change broke. */
  changed: string[];
  /** The changed files that no server checks, and that feed no build. */
  skipped: string[];
  /** The request's `limit`, if it had one. The text then lists every item, and not a sample. */
  limit?: number;
  /** With `since: "last"`: findings reported earlier that are still there. */
  stillOpen?: number;
}

export interface CodeActionItem extends Item {
  /** What `apply_code_action` takes. */
  title: string;
  /** Such as `quickfix`, `refactor.extract` or `source.organizeImports`. */
  kind: string;
  /** The server that offers it. */
  source: string;
}

/** A file that an edit changes, at the first place where its new text differs. */
export interface EditedFile extends Item {
  kind: "modified" | "created" | "deleted" | "renamed";
  /** The old path of a renamed file. */
  from?: string;
}

export interface EditResult extends Result<EditedFile> {
  /** Whether files were written. A `partial` result with this set was written in full, but not fully checked. */
  applied: boolean;
  summary?: string;
  /** What `undo` takes. */
  id?: number;
  /** With `dryRun`: the edit as a unified diff. */
  diff?: string;
  /** What the edit introduced, and the counts that `check` gives. `undo` has none of these. */
  diagnostics?: Item[];
  errors?: number;
  warnings?: number;
  fixed?: number;
  checked?: number;
}

/** An edit that is about to be written. */
export interface ProposedEdit {
  action: string;
  summary: string;
  items: EditedFile[];
  diff: string;
}

/** An edit that can be undone. */
export interface PastEdit {
  id: number;
  /** ISO 8601, in UTC. */
  time: string;
  summary: string;
  paths: string[];
}

export interface ServerStatus {
  name: string;
  state: "not running" | "starting" | "indexing" | "ready" | "stopped" | "gave up";
  origin: "plugin-dir" | "settings" | "installed" | "bundled";
  plugin?: string;
  languages: string[];
  root?: string;
  /** The extra build that this process loads. */
  build?: string;
  pid?: number;
  /** Resident bytes of the whole process tree. */
  memory?: number;
  restarts: number;
  /** How its diagnostics are obtained. */
  diagnostics?: string;
  log?: string;
  /** The work in progress, or the last failure. */
  detail?: string;
}

interface Results {
  apply_code_action: EditResult;
  check: CheckResult;
  code_actions: Result<CodeActionItem>;
  diagnostics: DiagnosticsResult;
  format: EditResult;
  rename: EditResult;
  status: Result<ServerStatus>;
  /** With `list`, the history. */
  undo: EditResult | Result<PastEdit>;
  warm: Result<ServerStatus>;
}

/** The result of the action called `A`. */
export type ResultOf<A extends string> = A extends keyof Results ? Results[A] : Result;

export interface RunOptions {
  signal?: AbortSignal;
  /** Names the caller, which has its own baseline for `since: "last"`. */
  caller?: string;
  /** Nobody approved this call, so it runs no code of a project that is not trusted. MCP tools and hooks set it. */
  unattended?: boolean;
  /** `undo` sees only the edits made by this same caller. */
  undoesOnlyOwn?: boolean;
  /** Sees each edit before it is written. Unless it returns true, the edit is refused. */
  approveEdit?: (edit: ProposedEdit) => boolean | Promise<boolean>;
  /** The caller's environment. Servers get a scrubbed copy. */
  env?: Record<string, string | undefined>;
  /** Called with a line about what a slow server is doing. */
  onProgress?: (message: string) => void;
}

/** One call of an agent's tool. */
export interface ToolCall {
  /** The same before and after the call, and different for calls that run at once. */
  id?: string;
  /** The files that it edits. Leave it out for a shell command, which may change any. */
  paths?: string[];
}

export interface LanguageHealth {
  language: string;
  files: number;
  /** Whether a server really started, and loaded the project. */
  ok: boolean;
  /** The server started, but could not load the project. `notes` has the build tool's words. */
  buildFailed?: true;
  /** The server was not started, since it runs the project's code and the project is not trusted. */
  needsTrust?: true;
  /** A data or prose format, which can do without a server. */
  optional: boolean;
  server?: string;
  /** Why this server and no other. */
  why?: string;
  root?: string;
  program?: string;
  /** How its diagnostics are obtained. */
  diagnostics?: string;
  startMs?: number;
  /** The ways in which the project compiles these files, where lsphost knows the language's build files. */
  builds?: { name: string; files: number }[];
  /** The source files that none of them compiles. */
  inNoBuild?: string[];
  notes: string[];
}

export interface DoctorReport {
  root: string;
  trusted: boolean;
  languages: LanguageHealth[];
  problems: Problem[];
}

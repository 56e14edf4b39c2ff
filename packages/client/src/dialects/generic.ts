import type { Diagnostic, DocumentDiagnosticReport } from "vscode-languageserver-protocol";
import { ServerError, seconds } from "../errors.js";
import type { Published, Session } from "../session.js";
import { toUri } from "../uri.js";
import { isWorking, QuietPeriod } from "./quiet-period.js";

const QUIET_MS = 300;
const VERSIONED_QUIET_MS = 100;
const SILENT_CLEAN_MS = 2000;
const FIRST_SIGN_MS = 500;

export interface FileChange {
  file: string;
  type: "created" | "changed" | "deleted";
}

export type DiagnosticsMethod =
  "pull" | "tsserver request" | "gopls command" | "check run" | "versioned publish" | "quiet period";

/** How to get exact answers from a server. This class goes by the protocol alone; subclasses know one server. */
export class Dialect {
  /** Open documents are closed, least recently used first, past this many. */
  readonly maxOpen: number = 512;
  /** Past this many deleted files at once, a new process is quicker than telling this one. */
  readonly maxDeletions: number = Number.POSITIVE_INFINITY;
  /** How many files are diagnosed at once. */
  readonly batchSize: number = 32;
  /** Whether diagnostics follow the text that we send, and not the disk. */
  readonly checksUnsavedText: boolean = true;
  /** Whether a file's diagnostics take other files into account. */
  readonly checksAcrossFiles: boolean = true;
  /** Whether it fetches its settings at start-up, so that sending them too would make it load twice. */
  readonly asksForSettings: boolean = false;
  /** The number of matches at which a symbol search is cut off without notice. */
  readonly symbolLimit: number | undefined;
  /** Whether it needs to hear of every change, whatever it has registered so far. */
  protected readonly watchesEverything: boolean = false;
  /** Whether a publish with the current version is the whole answer. Some servers send an empty instalment first. */
  protected readonly publishesOnce: boolean = false;
  /** Otherwise, how long such a publish must stand. */
  protected readonly versionedQuietMs: number = VERSIONED_QUIET_MS;
  private sendsVersions = false;
  private hasHadFirstWait = false;
  private readonly quiet: QuietPeriod;

  constructor(protected readonly session: Session) {
    this.quiet = new QuietPeriod(session, (signal) => this.requireIdle(signal));
  }

  get method(): DiagnosticsMethod {
    if (this.canPull) return "pull";
    return this.sendsVersions ? "versioned publish" : "quiet period";
  }

  /** Runs once, after the handshake. */
  async start(): Promise<void> {}

  /** Whether to announce a change. Watchers may be registered late, and a deleted file cannot be opened instead. */
  watches({ file, type }: FileChange): boolean {
    const { capabilities, options } = this.session;
    if (this.watchesEverything || capabilities.watches(file)) return true;
    return type === "deleted" && options.project.languageOf(file) !== undefined;
  }

  /** Whether a change to a closed file is certain to be seen only if the file is opened. */
  mustOpen(change: FileChange): boolean {
    return change.type === "created" || !this.watches(change);
  }

  /** Runs before the server is told of changes on disk. */
  async beforeChanges(_changes: FileChange[]): Promise<void> {}

  /** Runs after an open document was brought in line with the disk. */
  saved(file: string): void {
    const sync = this.session.capabilities.announced.textDocumentSync;
    // A bare kind of sync includes saves.
    const save = typeof sync === "object" ? sync.save : !!sync;
    const text = typeof save === "object" && save.includeText ? this.session.documents.get(file)?.text : undefined;
    // A save sends a server to the disk, which contradicts any unsaved text that it has been given.
    if (save && this.session.documents.overlay.size === 0)
      this.session.notify("textDocument/didSave", { textDocument: { uri: toUri(file) }, text });
  }

  /** Waits until questions about `file`, which is open, get full answers. Returns what is missing if they will not. */
  async whenLoaded(_file: string, signal?: AbortSignal): Promise<string | undefined> {
    const { session } = this;
    // No message says that a stage of loading is about to start, so a new server gets a moment to show one.
    const deadline = Date.now() + session.options.timeouts.request;
    const hasShownASign = (): boolean => session.progress.isBusy() || !!session.status;
    while (!this.hasHadFirstWait && Date.now() < deadline) {
      if (!(await session.until(hasShownASign, FIRST_SIGN_MS, signal)) || session.status) break;
      const gap = await this.whenIdle(signal);
      if (gap) return gap;
    }
    this.hasHadFirstWait = true;
    return this.whenIdle(signal);
  }

  /** The same for searches of the whole project, such as for the uses of `word`. */
  async whenIndexed(_file: string, _signal?: AbortSignal, _word?: string): Promise<string | undefined> {
    return undefined;
  }

  /** The part of the project that holds `file`, if some searches see only one part at a time. */
  partOf(_file: string): string | undefined {
    return undefined;
  }

  /** The faults in a file that configures the project, as far as the server tells them. */
  async diagnoseConfiguration(file: string, _signal?: AbortSignal): Promise<Diagnostic[]> {
    return this.session.published.get(file)?.diagnostics ?? [];
  }

  /** Throws if an empty answer came from a server that has lost its worker. */
  async confirmAlive(_signal?: AbortSignal): Promise<void> {}

  /** Asks for symbols across the project. */
  workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown> {
    return this.session.request("workspace/symbol", { query }, signal);
  }

  /** The diagnostics for the file's current text. With `errorsOnly`, the rest may be left out where that is faster. */
  async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const isFirst = !this.hasHadFirstWait;
    this.open(file);
    const gap = await this.whenLoaded(file, signal);
    if (gap) throw new ServerError("timeout", gap);
    if (isFirst) this.saved(file);
    return this.canPull ? this.pull(file, signal) : this.awaitPublish(file, signal);
  }

  protected get canPull(): boolean {
    return this.session.capabilities.supports("textDocument/diagnostic");
  }

  protected open(file: string): { text: string; version: number } {
    const document = this.session.documents.open(file);
    if (!document) throw new ServerError("rejected", "was asked about a file that has just been removed");
    return document;
  }

  protected async whenIdle(signal?: AbortSignal): Promise<string | undefined> {
    return isWorking(this.session) ? this.waitForLoading(() => !isWorking(this.session), signal) : undefined;
  }

  protected async waitForLoading(isDone: () => boolean, signal?: AbortSignal): Promise<string | undefined> {
    const { request } = this.session.options.timeouts;
    if (await this.session.until(isDone, request, signal)) return undefined;
    return `is still loading after ${seconds(request)} (${this.session.describeWork() ?? "no progress reported"})`;
  }

  protected async pull(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { identifier } = this.session.capabilities.optionsOf<{ identifier: string }>("textDocument/diagnostic") ?? {};
    const params = { textDocument: { uri: toUri(file) }, identifier };
    const report = await this.session.request<DocumentDiagnosticReport | null>(
      "textDocument/diagnostic",
      params,
      signal,
    );
    // gopls sends an empty `kind`, so the items decide.
    if (report && "items" in report && report.kind !== ("unchanged" as string)) return report.items ?? [];
    throw new ServerError("rejected", "answered a request for diagnostics with no report");
  }

  /** The latest publish, if it is about the text last sent. */
  protected currentPublish(file: string): Published | undefined {
    const published = this.session.published.get(file);
    const sent = this.session.documents.get(file)?.version;
    return published && sent !== undefined && (published.version ?? published.clock) >= sent ? published : undefined;
  }

  private async awaitPublish(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session } = this;
    const { silentWhenClean, timeouts } = session.options;
    if (!this.publishesOnce) this.quiet.prepare();
    const { text, version } = this.open(file);
    if (version < session.documents.changedAt) {
      session.documents.send(file, text);
      this.saved(file);
    }
    const wait = silentWhenClean ? Math.min(SILENT_CLEAN_MS, timeouts.diagnostics) : timeouts.diagnostics;
    await session.until(() => this.canPull || this.currentPublish(file) !== undefined, wait, signal);
    if (this.canPull) return this.pull(file, signal);
    await this.requireIdle(signal);

    const latest = this.currentPublish(file);
    if (latest?.version !== undefined) {
      this.sendsVersions = true;
      return this.publishesOnce ? latest.diagnostics : this.quiet.lastPublish(file, this.versionedQuietMs, signal);
    }
    if (latest) return this.quiet.lastPublish(file, QUIET_MS, signal);
    if (!silentWhenClean) {
      const remedy = 'If it is silent on clean files, set "silentWhenClean"';
      throw new ServerError("timeout", `published no diagnostics within ${seconds(wait)}. ${remedy}`);
    }
    await session.roundTrip(signal, timeouts.diagnostics);
    return this.quiet.lastPublish(file, VERSIONED_QUIET_MS, signal);
  }

  private async requireIdle(signal?: AbortSignal): Promise<void> {
    const gap = await this.whenIdle(signal);
    if (gap) throw new ServerError("timeout", gap);
  }
}

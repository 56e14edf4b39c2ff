import { oneLine } from "@lsphost/base";
import type { Diagnostic, DiagnosticOptions, DocumentDiagnosticReport } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import type { Published, Session } from "../session/session.js";
import { ServerError, seconds } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import type { DiagnosticsMethod, Dialect } from "./dialect.js";
import { isWorking, QuietPeriod } from "./quiet-period.js";

const PULL = "textDocument/diagnostic";
const QUIET_MS = 300;
const VERSIONED_QUIET_MS = 100;
const SILENT_CLEAN_MS = 2000;
const FIRST_SIGN_MS = 500;

/** The dialect of a server that is known only by the protocol. */
export class GenericDialect implements Dialect {
  readonly maxOpen: number = 512;
  readonly maxDeletions: number = Number.POSITIVE_INFINITY;
  readonly batchSize: number = 32;
  readonly checksUnsavedText: boolean;
  readonly sharesUnsavedText: boolean = false;
  readonly reportsLoadFailures: boolean = false;
  readonly omitsWarnings: boolean = false;
  readonly asksForSettings: boolean = false;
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
    this.checksUnsavedText = session.capabilities.sync.changes !== "none";
  }

  /** "No dependencies between files" is the whole truth of a language such as JSON, and a limit of a linter for Python. */
  get checksAcrossFiles(): boolean {
    if (!this.session.options.languageHasImports) return true;
    const providers = this.session.capabilities.providersOf<DiagnosticOptions>(PULL);
    return providers.length === 0 || providers.some(({ interFileDependencies }) => interFileDependencies !== false);
  }

  get method(): DiagnosticsMethod {
    if (this.canPull()) return "pull";
    return this.sendsVersions ? "versioned publish" : "quiet period";
  }

  async start(): Promise<void> {}

  /** Watchers may be registered late, and a deleted file cannot be opened instead. */
  watches({ file, type }: FileChange): boolean {
    const { capabilities, options } = this.session;
    if (this.watchesEverything || capabilities.watches(file)) return true;
    return (type === "deleted" || !capabilities.sync.opens) && options.project.languageOf(file) !== undefined;
  }

  mustOpen(change: FileChange): boolean {
    return change.type === "created" || !this.watches(change);
  }

  async beforeChanges(_changes: FileChange[]): Promise<void> {}

  saved(file: string): void {
    const sync = this.session.capabilities.announced.textDocumentSync;
    // A bare kind of sync includes saves.
    const save = typeof sync === "object" ? sync.save : !!sync;
    const text = typeof save === "object" && save.includeText ? this.session.documents.get(file)?.text : undefined;
    // A save sends a server to the disk, which contradicts any unsaved text that it has been given.
    if (save && this.session.documents.overlay.size === 0)
      this.session.notify("textDocument/didSave", { textDocument: { uri: toUri(file) }, text });
  }

  async whenLoaded(_file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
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

  async whenIndexed(_file: string, _signal?: AbortSignal, _word?: string): Promise<ServerError | undefined> {
    return undefined;
  }

  buildOf(_file: string): string | undefined {
    return undefined;
  }

  async diagnoseConfiguration(file: string, _signal?: AbortSignal): Promise<Diagnostic[]> {
    return this.session.published.get(file)?.diagnostics ?? [];
  }

  async confirmAlive(_signal?: AbortSignal): Promise<void> {}

  workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown> {
    return this.session.request("workspace/symbol", { query }, signal);
  }

  onlyAsksForEdits(_command: string): boolean {
    return false;
  }

  async asFile(uri: string, _signal?: AbortSignal): Promise<string> {
    return uri;
  }

  editsCode(_kind: string): boolean {
    return true;
  }

  async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const isFirst = !this.hasHadFirstWait;
    this.open(file);
    const gap = await this.whenLoaded(file, signal);
    if (gap) throw gap;
    if (isFirst) this.saved(file);
    return this.canPull(file) ? this.pull(file, signal) : this.awaitPublish(file, signal);
  }

  protected canPull(file?: string): boolean {
    return this.session.capabilities.supports(PULL, file);
  }

  protected open(file: string): { text: string; version: number } {
    const document = this.session.documents.open(file);
    if (!document) throw new ServerError("rejected", "was asked about a file that has just been removed");
    return document;
  }

  protected async whenIdle(signal?: AbortSignal): Promise<ServerError | undefined> {
    return isWorking(this.session) ? this.waitForLoading(() => !isWorking(this.session), signal) : undefined;
  }

  protected async waitForLoading(isDone: () => boolean, signal?: AbortSignal): Promise<ServerError | undefined> {
    const { request } = this.session.options.timeouts;
    if (await this.session.until(isDone, request, signal)) return undefined;
    const work = this.session.describeWork() ?? "no progress reported";
    return new ServerError("timeout", `is still loading after ${seconds(request)} (${work})`, this.remedyForPrompt);
  }

  /** Asks each provider that serves the file, also one that is registered meanwhile. */
  protected async pull(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const reports = new Map<string | undefined, Diagnostic[]>();
    const unasked = (): (string | undefined)[] => {
      const providers = this.session.capabilities.providersOf<DiagnosticOptions>(PULL, file);
      return [...new Set(providers.map(({ identifier }) => identifier))].filter((one) => !reports.has(one));
    };
    const ask = async (identifier: string | undefined): Promise<void> => {
      reports.set(identifier, await this.pullFrom(identifier, file, signal));
    };
    // gopls and pyright answer without having offered to.
    if (!this.canPull(file)) return this.pullFrom(undefined, file, signal);
    for (let next = unasked(); next.length > 0; next = unasked()) await Promise.all(next.map(ask));
    const found = [...reports.values()].flat();
    // A server may ignore the identifier, and give everything each time.
    return reports.size > 1 ? [...new Map(found.map((one) => [JSON.stringify(one), one])).values()] : found;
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
    await session.until(() => this.canPull(file) || this.currentPublish(file) !== undefined, wait, signal);
    if (this.canPull(file)) return this.pull(file, signal);
    await this.requireIdle(signal);

    const latest = this.currentPublish(file);
    if (latest?.version !== undefined) {
      this.sendsVersions = true;
      return this.publishesOnce ? latest.diagnostics : this.quiet.lastPublish(file, this.versionedQuietMs, signal);
    }
    if (latest) return this.quiet.lastPublish(file, QUIET_MS, signal);
    if (!silentWhenClean) {
      const remedy = this.remedyForPrompt ?? 'If it is silent on clean files, set "silentWhenClean".';
      throw new ServerError("no_publish", `published no diagnostics within ${seconds(wait)}`, remedy);
    }
    await session.roundTrip(signal, timeouts.diagnostics);
    return this.quiet.lastPublish(file, VERSIONED_QUIET_MS, signal);
  }

  private async pullFrom(identifier: string | undefined, file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const params = { textDocument: { uri: toUri(file) }, identifier };
    const report = await this.session.request<DocumentDiagnosticReport | null>(PULL, params, signal);
    // gopls sends an empty `kind`, so the items decide.
    if (report && "items" in report && report.kind !== ("unchanged" as string)) return report.items ?? [];
    throw new ServerError("rejected", "answered a request for diagnostics with no report");
  }

  private get remedyForPrompt(): string | undefined {
    const prompt = this.session.dismissedPrompt;
    return prompt && `It asked "${oneLine(prompt)}", which lsphost cannot answer. Decide that in its settings.`;
  }

  private async requireIdle(signal?: AbortSignal): Promise<void> {
    const gap = await this.whenIdle(signal);
    if (gap) throw gap;
  }
}

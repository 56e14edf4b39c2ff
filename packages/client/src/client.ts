import type { Diagnostic } from "vscode-languageserver-protocol";
import { chooseDialect } from "./dialects/choose.js";
import type { Dialect } from "./dialects/dialect.js";
import { GenericDialect } from "./dialects/generic.js";
import type { FileChange } from "./session/project.js";
import { Session, type SessionOptions } from "./session/session.js";
import { allSections } from "./session/settings.js";
import { ServerError } from "./transport/errors.js";
import { toUri } from "./transport/uri.js";

const CHANGE_TYPES = { created: 1, changed: 2, deleted: 3 };
const MAX_GREETING_LINES = 20;

/** A file with its diagnostics, or why there are none to be had. */
export type Diagnosis = [file: string, outcome: Diagnostic[] | Error];

/** A question about a file needs only that it has loaded. A search of the project for a word needs the whole index. */
export type Scope = "file" | { word?: string };

/** One running server, kept in step with the disk. */
export class ServerClient {
  readonly session: Session;
  dialect: Dialect;
  /** Resolves when the server takes requests. If it rejects, the process is gone. */
  readonly started: Promise<void>;
  /** "loading" lasts from the handshake to the first full answer. */
  phase: "starting" | "loading" | "ready" = "starting";

  constructor(options: SessionOptions) {
    this.session = new Session(options);
    this.dialect = new GenericDialect(this.session);
    this.started = this.start();
  }

  /** Tells the server what changed on disk. False means that too much did, and only a new process will be exact. */
  async applyChanges(changes: FileChange[]): Promise<boolean> {
    const { documents, options } = this.session;
    const { project } = options;
    for (const file of documents.files) if (!project.isWatched(file)) this.refresh(file);
    const watched = changes.filter((change) => this.dialect.watches(change));
    if (watched.length === 0 && !changes.some(({ file }) => project.languageOf(file))) return true;

    const toOpen = changes.filter(
      (change) =>
        change.type !== "deleted" &&
        !documents.get(change.file) &&
        project.owns(change.file) &&
        this.dialect.mustOpen(change),
    );
    const deleted = changes.filter(({ file, type }) => type === "deleted" && project.languageOf(file));
    if (toOpen.length > this.dialect.maxOpen / 2 || deleted.length > this.dialect.maxDeletions) return false;
    await this.dialect.beforeChanges(changes);
    documents.markChanged();
    if (watched.length > 0) {
      const events = watched.map(({ file, type }) => ({ uri: toUri(file), type: CHANGE_TYPES[type] }));
      this.session.notify("workspace/didChangeWatchedFiles", { changes: events });
    }
    for (const { file } of changes) if (documents.get(file)) this.refresh(file);
    for (const change of toOpen) this.openChanged(change);
    return true;
  }

  /** Opens `file` and waits until answers about it are full. Returns why, if they will not be. */
  async prepare(file: string, scope: Scope, signal?: AbortSignal): Promise<ServerError | undefined> {
    this.session.documents.open(file);
    const loadingGap = await this.dialect.whenLoaded(file, signal);
    const gap = loadingGap ?? (scope === "file" ? undefined : await this.dialect.whenIndexed(file, signal, scope.word));
    if (!loadingGap) this.phase = "ready";
    return gap;
  }

  /** Has the server do the slow first work for `file` before anybody waits for it. */
  async warm(file: string): Promise<void> {
    if (this.session.documents.get(file)) return;
    await this.prepare(file, "file");
    if (this.dialect.checksUnsavedText) await this.dialect.diagnose(file, true);
  }

  /** Diagnoses `files` in order, then `errorsOnly`, of which only errors are wanted. Stops at `deadline`. */
  async *diagnose(
    files: string[],
    errorsOnly: string[],
    deadline: number,
    signal?: AbortSignal,
  ): AsyncGenerator<Diagnosis> {
    const queue = [...files, ...errorsOnly];
    const { batchSize, maxOpen } = this.dialect;
    // Opening them all first makes one change of the project, not one for each.
    for (const file of this.session.documents.overlay.keys()) this.session.documents.open(file);
    let stop: Error | undefined;
    for (let next = 0; next < queue.length; ) {
      // The first file goes alone: it may load the project that holds the rest.
      const batch = queue.slice(next, next + (this.phase === "ready" ? batchSize : 1));
      if (Date.now() > deadline) stop ??= new ServerError("timeout", "ran out of time");
      const halted = stop;
      const outcomes = await Promise.all(
        batch.map(
          (file, index) =>
            halted ?? this.diagnoseOne(file, next + index >= files.length, signal).catch((error: Error) => error),
        ),
      );
      signal?.throwIfAborted();
      if (batch.length > 1 && outcomes.every(isFatal)) stop = outcomes[0];
      if (!outcomes.some(isFatal) || next > 0) this.phase = "ready";
      next += batch.length;
      if (queue.length > maxOpen / 2) this.session.documents.trim(maxOpen / 2 + batchSize);
      yield* outcomes.map((outcome, index): Diagnosis => [batch[index] as string, outcome]);
    }
  }

  /** Runs `work` while the server sees `texts` in place of those files. Nothing else may use it meanwhile. */
  async withTexts<T>(texts: ReadonlyMap<string, string>, work: () => Promise<T>): Promise<T> {
    const { documents } = this.session;
    documents.overlay = texts;
    try {
      return await work();
    } finally {
      documents.overlay = new Map();
      documents.markChanged();
      for (const file of texts.keys()) this.refresh(file, false);
    }
  }

  /** Makes the server drop what it has read of a closed file, whose change on disk it would notice only later. */
  forgetText(file: string): void {
    if (this.session.documents.get(file)) return;
    this.openChanged({ file, type: "changed" });
    this.session.documents.close(file);
  }

  /** Call when no request is running. */
  tidy(): void {
    this.session.documents.trim(this.dialect.maxOpen);
  }

  private diagnoseOne(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const isCode = this.session.options.project.languageOf(file) !== undefined;
    return isCode ? this.dialect.diagnose(file, errorsOnly, signal) : this.dialect.diagnoseConfiguration(file, signal);
  }

  /** The server may have read an earlier text from disk. As with unsaved text, only a change is sure to replace that. */
  private openChanged({ file, type }: FileChange): void {
    const { documents } = this.session;
    this.refresh(file, false);
    const opened = documents.get(file);
    if (!opened) return;
    if (type === "changed") documents.send(file, opened.text);
    this.dialect.saved(file);
  }

  private refresh(file: string, isSaved = true): void {
    const { documents } = this.session;
    const before = documents.get(file);
    try {
      const after = documents.open(file);
      if (after && after !== before && isSaved) this.dialect.saved(file);
    } catch {
      // It has become unreadable or too large, which a question about it will report.
      documents.close(file);
    }
  }

  private async start(): Promise<void> {
    const { session } = this;
    const greeting: string[] = [];
    session.onMessage = (text) => greeting.length < MAX_GREETING_LINES && greeting.push(text);
    try {
      await session.initialize();
      this.dialect = chooseDialect(session, greeting);
      const { settings } = session.options;
      if (Object.keys(settings ?? {}).length > 0 && !this.dialect.asksForSettings) {
        session.notify("workspace/didChangeConfiguration", { settings: allSections(settings ?? {}) });
      }
      await this.dialect.start();
      for (const line of [...greeting]) session.onMessage(line);
      this.phase = "loading";
    } catch (error) {
      const failure = session.abort(new ServerError("no_handshake", (error as Error).message));
      await session.process.ended;
      throw failure;
    }
  }
}

function isFatal(outcome: unknown): outcome is ServerError {
  return outcome instanceof ServerError && outcome.affectsAllFiles;
}

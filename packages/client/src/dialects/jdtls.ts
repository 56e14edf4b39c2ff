import path from "node:path";
import type { Diagnostic, SymbolInformation } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";
import { BuildStatus } from "./jdtls/build-status.js";

const DELETED = 3;
/** It publishes the faults of all modules in one burst. */
const FAULT_BURST_MS = 300;
/** The warnings that it adds to a file in no module, and to one outside its module's source folders. */
const NOT_IN_BUILD_CODES = ["16", "32"];

/** What the launcher tells this dialect. */
export interface JdtlsBriefing {
  /** Writes the source of a class in a jar, attached or decompiled, outside the project. Returns the file. */
  saveClass(uri: string, text: string): string;
  /** The files that hold `word`, and that no module compiles. */
  looseHolders(word: string): string[];
  onImported(): void;
}

/** Eclipse JDT LS. Until the build is imported it finds only syntax errors, and its own publishes have no version. */
export class JdtlsDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly reportsLoadFailures = true;
  override readonly maxOpen = 128;
  private readonly briefing = this.session.options.project.briefing as JdtlsBriefing | undefined;
  private readonly build = new BuildStatus(this.session);
  private isImported = false;
  /** The file that is announced as deleted after each batch of changes. Undefined once that has been seen. */
  private marker: string | undefined;
  private hasUnseenChanges = true;

  override get method(): DiagnosticsMethod {
    return "pull";
  }

  override async start(): Promise<void> {
    this.build.listen();
  }

  /** It registers its watchers long after it is ready. */
  override watches({ file }: FileChange): boolean {
    return this.session.options.project.languageOf(file) !== undefined;
  }

  override async beforeChanges(): Promise<void> {
    this.hasUnseenChanges = true;
  }

  /** At a save it may offer to rename the file. */
  override saved(): void {}

  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    const late = (await this.waitForLoading(() => this.build.isReady, signal)) ?? (await this.catchUp(signal));
    if (late) return late;
    if (!this.isImported) await this.finishImport(signal);
    return this.build.failureFor(file);
  }

  override async whenIndexed(file: string, signal?: AbortSignal, word?: string): Promise<ServerError | undefined> {
    // A search does not wait for open documents to be taken in, as this command does.
    await this.refresh(file, signal);
    const [loose] = word ? (this.briefing?.looseHolders(word) ?? []) : [];
    const notSearched = `does not search ${loose}, which no module compiles`;
    return (
      this.build.failureFor() ??
      (loose ? new ServerError("not_in_build", notSearched, "Use text search there.") : undefined)
    );
  }

  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const gap = await this.whenLoaded(file, signal);
    if (gap) throw gap;
    const published = await this.refresh(file, signal);
    if (!published) throw new ServerError("rejected", "did not analyse this file");
    const found = published.filter(({ code }) => !NOT_IN_BUILD_CODES.includes(String(code)));
    const isUnresolved = ({ message }: Diagnostic): boolean => /cannot be resolved/.test(String(message));
    if (found.length === published.length || !found.some(isUnresolved)) return found;
    throw new ServerError(
      "not_in_build",
      "has no class path for a file that no module compiles",
      "Add it to the build.",
    );
  }

  override async diagnoseConfiguration(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const gap = await this.whenLoaded(file, signal);
    if (gap) throw gap;
    return [];
  }

  /** It lists the classes of every library too. */
  override async workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown> {
    const found = ((await super.workspaceSymbols(query, signal)) ?? []) as SymbolInformation[];
    return found.filter(({ location }) => location.uri.startsWith("file:"));
  }

  override async asFile(uri: string, signal?: AbortSignal): Promise<string> {
    if (!this.briefing || !uri.startsWith("jdt:")) return uri;
    const text = await this.session.request<string | null>("java/classFileContents", { uri }, signal);
    return text ? toUri(this.briefing.saveClass(uri, text)) : uri;
  }

  /** Has it check the file now. The publish comes before the reply. */
  private async refresh(file: string, signal?: AbortSignal): Promise<Diagnostic[] | undefined> {
    const { session } = this;
    this.open(file);
    const earlier = session.published.get(file);
    const [isSyntaxOnly, waitsForDocuments] = [false, true];
    const command = "java.project.refreshDiagnostics";
    const params = { command, arguments: [toUri(file), "thisFile", isSyntaxOnly, waitsForDocuments] };
    await session.request("workspace/executeCommand", params, signal);
    const latest = session.published.get(file);
    return latest === earlier ? undefined : latest?.diagnostics;
  }

  /**
   * It takes changes on disk from a queue, in its own time, and only once the import is over. For a deleted file it
   * publishes an empty list, so one that never existed shows when it has got through all before it.
   */
  private async catchUp(signal?: AbortSignal): Promise<ServerError | undefined> {
    const { session } = this;
    if (this.hasUnseenChanges) {
      this.hasUnseenChanges = false;
      this.marker = path.join(session.options.root, `.lsphost-marker-${++session.documents.clock}`);
      session.notify("workspace/didChangeWatchedFiles", { changes: [{ uri: toUri(this.marker), type: DELETED }] });
    }
    const hasCaughtUp = (): boolean => {
      if (this.marker && session.published.delete(this.marker)) this.marker = undefined;
      return this.marker === undefined;
    };
    return this.waitForLoading(hasCaughtUp, signal);
  }

  private async finishImport(signal?: AbortSignal): Promise<void> {
    const { session, build } = this;
    await session.until(() => build.isKnown, session.options.timeouts.diagnostics, signal);
    if (build.hasFaults) await session.until(() => false, FAULT_BURST_MS, signal);
    this.briefing?.onImported();
    this.isImported = true;
  }
}

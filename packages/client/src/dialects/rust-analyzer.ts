import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import { toolWords, waitForTool } from "./build-tool.js";
import { Cargo } from "./cargo/cargo.js";
import type { CheckReport } from "./cargo/check-report.js";
import { Flycheck } from "./cargo/flycheck.js";
import { optionsOf } from "./cargo/options.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

const DEFAULT_SYMBOL_LIMIT = 128;
/** A failure to load can pass with no change to the project, as when the network is back. */
const FAILURE_LASTS_MS = 1000;
/** With either of the last two it goes on, with a part of the project, and calls that a warning. */
const LOAD_FAILURE =
  /Failed to (discover|load) workspace|Failed to read Cargo metadata with dependencies for `|Failed to run build scripts/i;

/** rust-analyzer. Its own diagnostics miss most errors, so the answer is that of `cargo check`. */
export class RustAnalyzerDialect extends GenericDialect {
  override readonly reportsLoadFailures = true;
  override readonly checksUnsavedText = false;
  override readonly symbolLimit: number =
    optionsOf(this.session).workspace?.symbol?.search?.limit ?? DEFAULT_SYMBOL_LIMIT;
  /** A build script or a macro can read any file. */
  protected override readonly watchesEverything = true;
  private readonly checker = optionsOf(this.session).lsphost?.runsCargo
    ? new Cargo(this.session)
    : new Flycheck(this.session);
  private run: { changedAt: number; expires: number; report: Promise<CheckReport> } | undefined;
  private reloadedFor: CheckReport | undefined;

  override get method(): DiagnosticsMethod {
    return "check run";
  }

  override mustOpen(): boolean {
    return true;
  }

  /** A save would start a run of its own. */
  override saved(): void {}

  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    const { session, checker } = this;
    const gap = await this.waitForLoading(() => session.status?.quiescent === true, signal);
    const { health, message = "" } = session.status ?? {};
    if (gap || (health !== "error" && !LOAD_FAILURE.test(message))) return gap;
    const failure = new ServerError(
      "build_failed",
      `could not load the project: ${toolWords(session.options.log.mask(message))}`,
    );
    if (checker instanceof Flycheck) return failure;

    // Its status leaves out what cargo said, and stands until it is told to load again.
    const report = await this.report(checker, signal);
    if (report.loadFailure || this.reloadedFor === report) return report.loadFailure ?? failure;
    this.reloadedFor = report;
    const { status } = session;
    await session.request("rust-analyzer/reloadWorkspace", undefined, signal);
    return (await this.waitForLoading(() => session.status !== status, signal)) ?? this.whenLoaded(file, signal);
  }

  /** Without the "#" it finds only types, whenever one matches. */
  override workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown> {
    return super.workspaceSymbols(`${query}#`, signal);
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session, checker } = this;
    const hasTests = (): boolean => /\btest\b/.test(session.options.project.readOrEmpty(file));
    const found =
      checker instanceof Cargo
        ? (await this.report(checker, signal)).diagnosticsOf(file, hasTests)
        : await this.fromFlycheck(checker, file, errorsOnly, signal);
    // The compiler passes over a file that is in no crate, so no change elsewhere breaks it.
    if (found || errorsOnly) return found ?? [];
    throw new ServerError(
      "not_in_build",
      "cannot check a file that is part of no crate",
      "Declare it with `mod`, or look at its `cfg`.",
    );
  }

  override async diagnoseConfiguration(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { checker } = this;
    const failure =
      checker instanceof Cargo ? (await this.report(checker, signal)).loadFailure : await this.whenLoaded(file, signal);
    if (failure) throw failure;
    return [];
  }

  /** One run answers for every file, until something changes. */
  private report(cargo: Cargo, signal?: AbortSignal): Promise<CheckReport> {
    const { changedAt } = this.session.documents;
    if (this.run?.changedAt !== changedAt || this.run.expires < Date.now()) {
      const report = Promise.allSettled([this.run?.report]).then(() => cargo.check());
      const run = { changedAt, expires: Number.POSITIVE_INFINITY, report };
      const expire = (): void => {
        run.expires = Date.now() + FAILURE_LASTS_MS;
      };
      report.then(({ loadFailure }) => loadFailure && expire(), expire);
      this.run = run;
    }
    return waitForTool(this.session, "cargo check", this.run.report, signal);
  }

  private async fromFlycheck(
    flycheck: Flycheck,
    file: string,
    errorsOnly: boolean,
    signal?: AbortSignal,
  ): Promise<Diagnostic[] | undefined> {
    const gap = await this.whenLoaded(file, signal);
    if (gap) throw gap;
    const found = await flycheck.diagnosticsOf(file);
    if (found.length > 0 || errorsOnly || !this.canPull) return found;
    this.open(file);
    return (await this.pull(file, signal)).some(({ code }) => code === "unlinked-file") ? undefined : found;
  }
}

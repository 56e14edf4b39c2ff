import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

const CHECK_TOKEN = "rust-analyzer/flycheck";
const MAX_RERUNS = 3;

/** rust-analyzer. Its own diagnostics miss most errors, so the answer is that of its `cargo check` run. */
export class RustAnalyzerDialect extends GenericDialect {
  override readonly reportsLoadFailures = true;
  override readonly checksUnsavedText = false;
  override readonly symbolLimit = 128;
  private runsBegun = 0;
  private runFailure: string | undefined;
  private run: { changedAt: number; status: unknown; done: Promise<void> } | undefined;

  override get method(): DiagnosticsMethod {
    return "check run";
  }

  override async start(): Promise<void> {
    this.session.progress.onBegin = (token) => {
      if (token.startsWith(CHECK_TOKEN)) this.runsBegun++;
    };
    this.session.onMessage = (text) => {
      if (/^cargo check failed/i.test(text)) this.runFailure = text;
    };
  }

  override mustOpen(): boolean {
    return true;
  }

  /** A save would start a run of its own, and cancel ours with an end that looks like success. */
  override saved(): void {}

  override async whenLoaded(_file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    const { session } = this;
    const gap = await this.waitForLoading(() => session.status?.quiescent === true, signal);
    const { health, message = "" } = session.status ?? {};
    const failed = health === "error" || /Failed to (discover|load) workspace/i.test(message);
    if (gap || !failed) return gap;
    const words = session.options.log.mask(message).trim().slice(0, 500);
    return new ServerError("build_failed", `could not load the project: ${words}`);
  }

  /** Without the "#" it finds only types, whenever one matches. */
  override workspaceSymbols(query: string, signal?: AbortSignal): Promise<unknown> {
    return super.workspaceSymbols(`${query}#`, signal);
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session } = this;
    // A reload, as for a new Cargo.lock, holds back a run's publishes and then clears them. Each brings a new status.
    for (let runs = 0; ; runs++) {
      const gap = await this.whenLoaded(file, signal);
      if (gap) throw gap;
      const { status, documents } = session;
      if (this.run?.changedAt !== documents.changedAt || this.run.status !== status) {
        this.run = { changedAt: documents.changedAt, status, done: this.runCheck(this.run?.done) };
        this.run.done.catch(() => {
          this.run = undefined;
        });
      }
      await this.run.done;
      if (session.status === status) break;
      if (runs === MAX_RERUNS) throw new ServerError("timeout", "kept reloading the project");
    }
    const found = session.published.get(file)?.diagnostics ?? [];
    if (found.length === 0 && !errorsOnly) await this.refuseUnlinked(file, signal);
    return found;
  }

  /** cargo never sees a file that no crate includes, so its silence says nothing. */
  private async refuseUnlinked(file: string, signal?: AbortSignal): Promise<void> {
    this.open(file);
    if (!this.canPull || !(await this.pull(file, signal)).some(({ code }) => code === "unlinked-file")) return;
    throw new ServerError("not_in_build", "cannot check a file that is part of no crate", "Declare it with `mod`.");
  }

  private async runCheck(previous: Promise<void> | undefined): Promise<void> {
    const { session } = this;
    const isRunning = (): boolean => session.progress.isBusy(CHECK_TOKEN);
    await previous?.catch(() => {});
    await session.roundTrip();
    await this.waitForLoading(() => session.status?.quiescent === true && !isRunning());
    const before = this.runsBegun;
    this.runFailure = undefined;
    session.notify("rust-analyzer/runFlycheck", { textDocument: null });
    const gap = await this.waitForLoading(() => this.runsBegun > before && !isRunning());
    if (gap) throw gap;
    // The last publishes can trail the end of the progress.
    await session.roundTrip();
    if (this.runFailure)
      throw new ServerError("build_failed", `says: ${session.options.log.mask(this.runFailure).slice(0, 500)}`);
  }
}

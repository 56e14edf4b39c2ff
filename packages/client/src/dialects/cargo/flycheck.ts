import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Session } from "../../session/session.js";
import { ServerError, seconds } from "../../transport/errors.js";
import { toolWords } from "../build-tool.js";

const CHECK_TOKEN = "rust-analyzer/flycheck";
const MAX_RERUNS = 3;

/** rust-analyzer's own check run, for projects that are checked by a command of the user's choosing. */
export class Flycheck {
  private runsBegun = 0;
  private failure: string | undefined;
  private run: { changedAt: number; status: unknown; done: Promise<void> } | undefined;

  constructor(private readonly session: Session) {
    session.progress.onBegin = (token) => {
      if (token.startsWith(CHECK_TOKEN)) this.runsBegun++;
    };
    session.onMessage = (text) => {
      if (/^cargo check failed/i.test(text)) this.failure = text;
    };
  }

  async diagnosticsOf(file: string): Promise<Diagnostic[]> {
    const { session } = this;
    // A reload, as for a new Cargo.lock, holds back a run's publishes and then clears them. Each brings a new status.
    for (let runs = 0; runs <= MAX_RERUNS; runs++) {
      const { status, documents } = session;
      if (this.run?.changedAt !== documents.changedAt || this.run.status !== status) {
        this.run = { changedAt: documents.changedAt, status, done: this.runAfter(this.run?.done) };
        this.run.done.catch(() => {
          this.run = undefined;
        });
      }
      await this.run.done;
      if (session.status === status) return session.published.get(file)?.diagnostics ?? [];
    }
    throw new ServerError("timeout", "kept reloading the project");
  }

  private async runAfter(previous: Promise<void> | undefined): Promise<void> {
    const { session } = this;
    await previous?.catch(() => {});
    await session.roundTrip();
    await this.idleAnd(() => session.status?.quiescent === true);
    const before = this.runsBegun;
    this.failure = undefined;
    session.notify("rust-analyzer/runFlycheck", { textDocument: null });
    await this.idleAnd(() => this.runsBegun > before);
    // The last publishes can trail the end of the progress.
    await session.roundTrip();
    if (this.failure)
      throw new ServerError("build_failed", `says: ${toolWords(session.options.log.mask(this.failure))}`);
  }

  private async idleAnd(condition: () => boolean): Promise<void> {
    const { session } = this;
    const { request } = session.options.timeouts;
    if (await session.until(() => condition() && !session.progress.isBusy(CHECK_TOKEN), request)) return;
    throw new ServerError("timeout", `has not finished its check after ${seconds(request)}`);
  }
}

import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Published, Session } from "../session/session.js";
import { ServerError } from "../transport/errors.js";

/** A reply that takes longer than this shows a server at work. lua-language-server takes 200 ms when idle. */
const SLOW_REPLY_MS = 300;
/** A publish can trail the reply that its check held up. */
const AFTER_REPLY_MS = 50;
/** How long a new server's first empty publish must stand, to learn whether the real one comes after it. */
const FIRST_EMPTY_MS = 1200;

export function isWorking({ status, progress }: Session): boolean {
  return !(status?.quiescent ?? !progress.isBusy());
}

/** The last resort: a publish may be about older text, or a first instalment, and stands once the server is quiet. */
export class QuietPeriod {
  private readonly settled = new WeakSet<Published>();
  private hasSeenEmptyStand = false;
  private answersPings: boolean | undefined;

  constructor(
    private readonly session: Session,
    private readonly waitUntilIdle: (signal?: AbortSignal) => Promise<void>,
  ) {}

  /** Pings once, without waiting. A server that ignores requests that it does not know is never pinged again. */
  prepare(): void {
    if (this.answersPings !== undefined) return;
    this.answersPings = false;
    const learn = (): void => {
      this.answersPings = true;
    };
    this.session.roundTrip().then(learn, () => {});
  }

  /** What stands for `file` after `quiet` ms with no new publish and no work. */
  async lastPublish(file: string, quiet: number, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session } = this;
    const { diagnostics, request } = session.options.timeouts;
    const limit = Date.now() + Math.max(diagnostics, request);
    let deadline = Date.now() + diagnostics;
    while (Date.now() < Math.min(deadline, limit)) {
      const latest = session.published.get(file);
      if (latest && this.settled.has(latest)) return latest.diagnostics;
      const stirs = (): boolean => session.published.get(file) !== latest || isWorking(session);
      const isEmpty = latest?.diagnostics.length === 0;
      const wait = isEmpty ? Math.max(quiet, latest.time + this.emptyMustStandMs - Date.now()) : quiet;
      if (!(await session.until(stirs, wait, signal)) && !(await this.wasChecking(stirs, signal))) {
        this.hasSeenEmptyStand ||= isEmpty;
        if (latest) this.settled.add(latest);
        return latest?.diagnostics ?? [];
      }
      if (isWorking(session)) {
        await this.waitUntilIdle(signal);
        deadline = Date.now() + diagnostics;
      }
    }
    throw new ServerError("timeout", "kept changing its diagnostics");
  }

  private get emptyMustStandMs(): number {
    return Math.max(2 * this.session.instalmentGapMs, this.hasSeenEmptyStand ? 0 : FIRST_EMPTY_MS);
  }

  /** A server with one thread is as silent in the middle of a check as after it, but is slow to answer. */
  private async wasChecking(stirs: () => boolean, signal?: AbortSignal): Promise<boolean> {
    const { session } = this;
    if (!this.answersPings) return false;
    const asked = Date.now();
    await session.roundTrip(signal, session.options.timeouts.diagnostics);
    return Date.now() - asked > SLOW_REPLY_MS || session.until(stirs, AFTER_REPLY_MS, signal);
  }
}

import { masker, messageOf } from "@lsphost/base";
import { type Project, type ServerClient, ServerError, ServerLog } from "@lsphost/client";
import type { Settings } from "@lsphost/loader";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { Prepared } from "../languages/starting.js";
import { Unavailable } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import type { Gap, RunOptions, ServerStatus } from "../model/types.js";
import { ChangeRelay } from "./change-relay.js";
import { failureOf } from "./failures.js";
import type { Placement } from "./placement.js";
import { startClient } from "./start.js";

const BUDGET_REFILL_MS = 600_000;
const PROGRESS_INTERVAL_MS = 200;

export interface ServerContext {
  files: WorkspaceFiles;
  project: Project;
  logFile: string;
  settings(): Settings;
  /** Throws if this call may not use the server. */
  beforeUse(call: RunOptions): void;
  /** Makes room for a new process, or throws if it may not start. */
  beforeStart(): Promise<void>;
  mayRunProjectCode(call: RunOptions): boolean;
  prepare(mayRunProjectCode: boolean): Promise<Prepared>;
}

interface Running {
  client: ServerClient;
  changes: ChangeRelay;
  prepared: Prepared;
}

/** A server through all of its processes: started on demand, restarted within a budget, stopped when idle. */
export class Server {
  readonly name: string;
  readonly log: ServerLog;
  restarts = 0;
  lastUsed = 0;
  /** Whether its latest process died before the handshake was over. */
  failedToStart = false;
  private running: Running | undefined;
  private crash: { at: number; message: string; isCounted: boolean } | undefined;
  private hasRun = false;
  private isClosed = false;
  private users = 0;
  private idleTimer: NodeJS.Timeout | undefined;
  private stopping: Promise<unknown> = Promise.resolve();
  private readonly access = new Lock();
  private readonly upkeep = new Lock();
  private readonly retired = new WeakSet<ServerClient>();

  constructor(
    readonly placement: Placement,
    private readonly context: ServerContext,
  ) {
    this.name = placement.spec.name;
    this.log = new ServerLog(context.logFile, masker(placement.launch.secrets));
  }

  get client(): ServerClient | undefined {
    const client = this.running?.client;
    return client?.session.failure ? undefined : client;
  }

  /** What all diagnostics of its present process lack. */
  get shortfall(): Gap | undefined {
    return this.running?.prepared.shortfall;
  }

  get project(): Project {
    return this.context.project;
  }

  get isBusy(): boolean {
    return this.users > 0;
  }

  get state(): ServerStatus["state"] {
    const { client } = this;
    if (!client) return this.hasGivenUp ? "gave up" : this.hasRun ? "stopped" : "not running";
    if (client.phase === "starting") return "starting";
    return client.phase === "loading" || client.session.progress.isBusy() ? "indexing" : "ready";
  }

  get detail(): string | undefined {
    return this.client ? this.client.session.describeWork() : this.crash?.message;
  }

  /** Runs `work` on a live process that has seen every change on disk. Exclusive work has the process to itself. */
  async use<T>(
    call: RunOptions,
    work: (client: ServerClient) => Promise<T>,
    mode: "shared" | "exclusive" = "shared",
  ): Promise<T> {
    this.context.beforeUse(call);
    this.users++;
    clearTimeout(this.idleTimer);
    const reporter = call.onProgress && setInterval(() => this.reportProgress(call), PROGRESS_INTERVAL_MS);
    try {
      return await this.access[mode](async () => {
        for (;;) {
          call.signal?.throwIfAborted();
          const client = await this.upkeep.exclusive(() => this.upToDateClient(this.context.mayRunProjectCode(call)));
          try {
            await client.started;
            const result = await work(client);
            if (mode === "exclusive" || !this.retired.has(client)) return result;
          } catch (error) {
            // Exclusive work may write, and so is never repeated.
            if (mode === "exclusive" || !this.retired.has(client))
              throw error instanceof ServerError ? this.failure(error, client) : error;
          }
        }
      });
    } finally {
      clearInterval(reporter);
      this.lastUsed = Date.now();
      if (--this.users === 0 && this.client) {
        this.client.tidy();
        this.idleTimer = setTimeout(() => void this.stop(), this.context.settings().timeouts.serverIdle).unref();
      }
    }
  }

  /** Ends the process. The next use starts another, and that is no restart. */
  async stop(): Promise<void> {
    clearTimeout(this.idleTimer);
    const { running } = this;
    this.running = undefined;
    if (running) {
      running.changes.close();
      this.stopping = Promise.all([this.stopping, running.client.session.shutDown()]).then(() => {});
    }
    await this.stopping;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  refillBudget(): void {
    this.restarts = 0;
    this.crash = undefined;
    this.failedToStart = false;
  }

  failure(error: ServerError, client: ServerClient): Unavailable {
    return failureOf(this.placement, error, client.phase === "starting");
  }

  private get hasGivenUp(): boolean {
    this.noteCrash();
    const { restartOnCrash = true, maxRestarts = 3 } = this.placement.spec;
    return this.crash !== undefined && !this.crash.isCounted && this.restarts >= (restartOnCrash ? maxRestarts : 0);
  }

  private noteCrash(): void {
    if (this.crash && Date.now() - this.crash.at > BUDGET_REFILL_MS) this.refillBudget();
    const failure = this.running?.client.session.failure;
    if (!failure || !this.running) return;
    this.failedToStart = this.running.client.phase === "starting";
    this.crash = { at: Date.now(), message: failure.messageWithStderr, isCounted: false };
    void this.stop();
  }

  private async upToDateClient(mayRunProjectCode: boolean): Promise<ServerClient> {
    this.noteCrash();
    const { running } = this;
    if (running) {
      try {
        await running.client.started;
        const isCurrent = running.prepared.isCurrent?.(mayRunProjectCode) ?? true;
        if (isCurrent && (await running.changes.deliver(running.client))) return running.client;
      } catch {
        // The caller meets the same failure when it uses the client.
        if (running.client.session.failure) return running.client;
      }
      this.retired.add(running.client);
    }
    await this.stop();
    if (this.hasGivenUp) {
      throw new Unavailable({
        kind: "server_failed",
        server: this.name,
        detail: `${this.name} gave up after ${this.restarts} restarts. It ${this.crash?.message}`.replace(
          /^(.*[^.])$/,
          "$1.",
        ),
        remedy: `See: lsphost logs ${this.name}. To try again: lsphost restart ${this.name}`,
      });
    }
    await this.context.beforeStart();
    const ready = await this.prepare(mayRunProjectCode);
    if (this.crash && !this.crash.isCounted) {
      this.crash.isCounted = true;
      this.restarts++;
    }
    return this.start(ready);
  }

  /** The relay comes first, so that a change during the preparation is not lost. */
  private async prepare(mayRunProjectCode: boolean): Promise<Omit<Running, "client">> {
    const changes = new ChangeRelay(this.placement, this.context.files, this.context.project);
    try {
      const prepared = await this.context.prepare(mayRunProjectCode);
      if (!this.isClosed) return { changes, prepared };
      prepared.onEnd?.();
      const detail = `${this.name} was stopped.`;
      throw new Unavailable({ kind: "server_failed", server: this.name, detail, remedy: "Try again." });
    } catch (error) {
      changes.close();
      throw error;
    }
  }

  private start({ changes, prepared }: Omit<Running, "client">): ServerClient {
    const placement = { ...this.placement, launch: prepared.launch };
    const project = { ...this.context.project, briefing: prepared.briefing };
    const client = startClient(placement, project, this.log, this.context.settings());
    client.session.process.ended.then(prepared.onEnd).catch((error) => this.log.write("exit", messageOf(error)));
    this.hasRun = true;
    this.running = { client, changes, prepared };
    const settle = (): void => {
      if (this.running?.client === client) this.failedToStart = client.phase === "starting";
    };
    client.started.then(settle, settle);
    return client;
  }

  private reportProgress({ onProgress }: RunOptions): void {
    const phase = this.client?.phase === "ready" ? "working" : (this.client?.phase ?? "starting");
    onProgress?.(`${this.name}: ${this.client?.session.describeWork() ?? phase}`);
  }
}

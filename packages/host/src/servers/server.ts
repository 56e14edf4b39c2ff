import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { type Project, ServerClient, ServerError, ServerLog } from "@lsphost/client";
import { installAdvice, masker, type Settings } from "@lsphost/loader";
import { languageOfServer } from "../languages/index.js";
import type { RunOptions, ServerStatus } from "../types.js";
import type { Feed } from "../workspace/feed.js";
import { Lock } from "../workspace/lock.js";
import { isUnder } from "../workspace/root.js";
import type { FileTree } from "../workspace/tree.js";
import type { Placement } from "./placement.js";

const BUDGET_REFILL_MS = 600_000;
const PROGRESS_INTERVAL_MS = 200;
/** What rustup, pyenv, asdf and the like print when their stand-in has no program behind it. */
const EMPTY_SHIM =
  /Unknown binary|is not installed for the toolchain|pyenv: .* command not found|No version is set for/;

export interface Surroundings {
  tree: FileTree;
  project: Project;
  logFile: string;
  settings(): Settings;
  /** Makes room for a new process, or throws if it may not start. */
  beforeStart(): Promise<void>;
}

/** A server through all of its processes: started on demand, restarted within a budget, stopped when idle. */
export class Server {
  readonly name: string;
  readonly log: ServerLog;
  restarts = 0;
  lastUsed = 0;
  /** Whether its latest process died before the handshake was over. */
  failedToStart = false;
  private running: { client: ServerClient; feed: Feed } | undefined;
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
    private readonly around: Surroundings,
  ) {
    this.name = placement.spec.name;
    this.log = new ServerLog(around.logFile, masker(placement.launch.secrets));
  }

  get client(): ServerClient | undefined {
    const client = this.running?.client;
    return client?.session.failure ? undefined : client;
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
    this.users++;
    clearTimeout(this.idleTimer);
    const reporter = call.onProgress && setInterval(() => this.reportProgress(call), PROGRESS_INTERVAL_MS);
    try {
      return await this.access[mode](async () => {
        for (;;) {
          call.signal?.throwIfAborted();
          const client = await this.upkeep.exclusive(() => this.upToDateClient());
          try {
            await client.started;
            const result = await work(client);
            if (mode === "exclusive" || !this.retired.has(client)) return result;
          } catch (error) {
            // Exclusive work may write, and so is never repeated.
            if (mode === "exclusive" || !this.retired.has(client)) throw this.explain(error, client);
          }
        }
      });
    } finally {
      clearInterval(reporter);
      this.lastUsed = Date.now();
      if (--this.users === 0 && this.client) {
        this.client.tidy();
        this.idleTimer = setTimeout(() => void this.stop(), this.around.settings().timeouts.serverIdle).unref();
      }
    }
  }

  /** Ends the process. The next use starts another, and that is no restart. */
  async stop(): Promise<void> {
    clearTimeout(this.idleTimer);
    const { running } = this;
    this.running = undefined;
    if (running) {
      this.around.tree.unsubscribe(running.feed);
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
    this.crash = { at: Date.now(), message: failure.message, isCounted: false };
    void this.stop();
  }

  private async upToDateClient(): Promise<ServerClient> {
    this.noteCrash();
    const { running } = this;
    if (running) {
      try {
        await running.client.started;
        if (await this.catchUp(running.client, running.feed)) return running.client;
      } catch {
        // The caller meets the same failure when it uses the client.
        if (running.client.session.failure) return running.client;
      }
      this.retired.add(running.client);
    }
    await this.stop();
    if (this.hasGivenUp) {
      const next = `See: lsphost logs ${this.name}. To try again: lsphost restart ${this.name}`;
      throw new ServerError(
        "exited",
        `${this.name} gave up after ${this.restarts} restarts. It ${this.crash?.message}\n${next}`,
      );
    }
    await this.around.beforeStart();
    if (this.isClosed) throw new ServerError("exited", `${this.name} was stopped. Try again.`);
    if (this.crash && !this.crash.isCounted) {
      this.crash.isCounted = true;
      this.restarts++;
    }
    return this.start();
  }

  /** False if only a new process is sure to see the changes: servers reload configuration and packages in their own time. */
  private async catchUp(client: ServerClient, feed: Feed): Promise<boolean> {
    const changes = feed.drain();
    const language = languageOfServer(this.placement.spec);
    const { root } = this.placement;
    const reshapes = (file: string): boolean =>
      (isUnder(root, file) || isUnder(path.dirname(file), root)) && !!language?.isConfiguration(file);
    if (changes.some(({ file }) => reshapes(file) || language?.isInstalledPackage?.(file))) return false;
    return client.applyChanges(changes);
  }

  private start(): ServerClient {
    const { spec, root, launch, program } = this.placement;
    const { timeouts } = this.around.settings();
    if (spec.pluginData && spec.origin !== "bundled") mkdirSync(spec.pluginData, { recursive: true });
    const [file = "", ...args] = [...(program.shipped ? [process.execPath] : []), program.file, ...launch.args];
    const client = new ServerClient({
      command: { file, args, env: launch.env, cwd: launch.avoidsRoot ? path.parse(homedir()).root : root },
      root,
      project: this.around.project,
      log: this.log,
      initializationOptions: launch.initializationOptions,
      settings: launch.settings,
      silentWhenClean: spec.silentWhenClean,
      timeouts: {
        startup: spec.startupTimeout ?? timeouts.startup,
        request: spec.requestTimeout ?? timeouts.request,
        diagnostics: spec.diagnosticsTimeout ?? timeouts.diagnostics,
        shutdown: spec.shutdownTimeout ?? 2000,
      },
    });
    this.hasRun = true;
    this.running = { client, feed: this.around.tree.subscribe() };
    const settle = (): void => {
      if (this.running?.client === client) this.failedToStart = client.phase === "starting";
    };
    client.started.then(settle, settle);
    return client;
  }

  /** Names the server in a failure, with a next step. */
  explain(error: unknown, client: ServerClient): unknown {
    if (!(error instanceof ServerError) || error.message.startsWith(`${this.name} `)) return error;
    const { spec, program } = this.placement;
    if (client.phase === "starting" && EMPTY_SHIM.test(error.message)) {
      return new ServerError(
        "exited",
        `${this.name} is not installed: ${program.file} is only a stand-in. ${installAdvice(spec)}`,
      );
    }
    const next = error.kind === "unsupported" ? "Use text search." : `See: lsphost logs ${this.name}`;
    const message = error.message.replace(/\.$/, "");
    return new ServerError(error.kind, `${this.name} ${message}${message.includes("\n") ? "\n" : ". "}${next}`);
  }

  private reportProgress({ onProgress }: RunOptions): void {
    const phase = this.client?.phase === "ready" ? "working" : (this.client?.phase ?? "starting");
    onProgress?.(`${this.name}: ${this.client?.session.describeWork() ?? phase}`);
  }
}

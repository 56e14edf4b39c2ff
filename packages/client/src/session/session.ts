import { setMaxListeners } from "node:events";
import path from "node:path";
import { CancellationTokenSource, type MessageConnection, ResponseError } from "vscode-jsonrpc/node";
import type {
  ApplyWorkspaceEditResult,
  Diagnostic,
  InitializeResult,
  WorkspaceEdit,
} from "vscode-languageserver-protocol";
import { ServerError, seconds } from "../transport/errors.js";
import type { ServerLog } from "../transport/log.js";
import { type Command, ServerProcess } from "../transport/process.js";
import { toUri } from "../transport/uri.js";
import { connect } from "../transport/wire.js";
import { Capabilities, CLIENT_CAPABILITIES } from "./capabilities.js";
import { Documents } from "./documents.js";
import { listenTo } from "./incoming.js";
import { Progress } from "./progress.js";
import type { Project } from "./project.js";
import { isWorthRetrying, pauseBeforeRetry } from "./retry.js";

const METHOD_NOT_FOUND = -32601;
/** Conditions can also come true by the clock, as when unused progress tokens expire. */
const RECHECK_MS = 250;

export interface SessionOptions {
  command: Command;
  root: string;
  project: Project;
  log: ServerLog;
  initializationOptions?: unknown;
  settings?: Record<string, unknown> | null;
  silentWhenClean?: boolean;
  /** Whether files of the language are known to depend on each other, whatever the server says. */
  languageHasImports?: boolean;
  timeouts: Record<"startup" | "request" | "diagnostics" | "shutdown", number>;
}

export interface Published {
  diagnostics: Diagnostic[];
  version: number | undefined;
  /** The documents' clock when it arrived. */
  clock: number;
  /** When it arrived. */
  time: number;
}

/** The conversation with one server process: handshake, requests, and what the server has told us. */
export class Session {
  readonly capabilities: Capabilities;
  readonly documents: Documents;
  readonly progress = new Progress();
  readonly published = new Map<string, Published>();
  readonly process: ServerProcess;
  serverInfo: InitializeResult["serverInfo"];
  /** From `experimental/serverStatus`. */
  status: { quiescent?: boolean; health?: string; message?: string } | undefined;
  /** Set while an action that may edit files is running. At other times the server's edits are refused. */
  onApplyEdit: ((edit: WorkspaceEdit) => Promise<ApplyWorkspaceEditResult>) | undefined;
  /** Called with each line that the server logs or shows. */
  onMessage: (text: string) => void = () => {};
  /** The last question that the server put to the user. Nobody is there to choose, so each is dismissed at once. */
  dismissedPrompt: string | undefined;
  /** The longest that an empty publish has been seen to come before another about the same text. */
  instalmentGapMs = 0;
  /** Why the session is over, once it is. */
  failure: ServerError | undefined;
  private readonly connection: MessageConnection;
  private readonly waiters = new Set<() => void>();

  constructor(readonly options: SessionOptions) {
    const { command, root, project, log } = options;
    this.capabilities = new Capabilities(root, project);
    this.documents = new Documents(project, this.capabilities, (method, params) => this.notify(method, params));
    this.process = new ServerProcess(command, log);
    this.connection = connect(this.process, log, (reason) => this.abort(new ServerError("not_protocol", reason)));
    listenTo(this.connection, this, () => this.wake());
    this.connection.listen();
    void this.process.ended.then((how) => {
      this.end(new ServerError("exited", how));
      this.connection.dispose();
    });
  }

  async initialize(): Promise<void> {
    const { root, initializationOptions, timeouts } = this.options;
    const params = {
      processId: process.pid,
      clientInfo: { name: "lsphost" },
      rootPath: root,
      rootUri: toUri(root),
      workspaceFolders: [{ uri: toUri(root), name: path.basename(root) }],
      capabilities: CLIENT_CAPABILITIES,
      initializationOptions: initializationOptions ?? {},
    };
    const result = await this.request<InitializeResult | null>("initialize", params, undefined, timeouts.startup);
    this.capabilities.announced = result?.capabilities ?? {};
    this.serverInfo = result?.serverInfo;
    const encoding = this.capabilities.announced.positionEncoding ?? "utf-16";
    if (encoding !== "utf-16")
      throw new ServerError("rejected", `counts columns in ${encoding}, which was not offered`);
    this.notify("initialized", {});
  }

  notify(method: string, params?: object): void {
    if (this.failure) return;
    try {
      void (params ? this.connection.sendNotification(method, params) : this.connection.sendNotification(method));
    } catch {
      // The connection has closed, and the exit that follows is reported.
    }
  }

  async request<T>(
    method: string,
    params: object | undefined,
    signal?: AbortSignal,
    timeout: number = this.options.timeouts.request,
  ): Promise<T> {
    const deadline = Date.now() + timeout;
    for (let attempt = 0; ; attempt++) {
      const reply = await this.exchange<T>(method, params, deadline, signal);
      if (!reply) throw new ServerError("timeout", `did not answer ${method} within ${seconds(timeout)}`);
      if ("result" in reply) return reply.result;
      const { code, message } = reply.error;
      if (code === METHOD_NOT_FOUND) throw new ServerError("unsupported", `does not support ${method}`);
      const pause = pauseBeforeRetry(attempt);
      if (!isWorthRetrying(method, reply.error) || Date.now() + pause >= deadline) {
        const cause = this.options.log.mask(String(message)).split("\n", 2).join(" ").slice(0, 500);
        throw new ServerError("rejected", `rejected ${method}: ${cause}`);
      }
      await this.until(() => false, pause, signal);
    }
  }

  /** What it says it is working on, with secrets masked. */
  describeWork(): string | undefined {
    const work = this.progress.describe();
    return work && this.options.log.mask(work);
  }

  /** Resolves once the server has read everything sent before. Any reply will do, so the method need not exist. */
  async roundTrip(signal?: AbortSignal, timeout: number = this.options.timeouts.request): Promise<void> {
    if (await this.exchange("$/lsphost/ping", {}, Date.now() + timeout, signal)) return;
    throw new ServerError("timeout", `has not responded for ${seconds(timeout)}`);
  }

  /** Waits until `condition` holds, looking again whenever the server speaks. False means that time ran out. */
  until(condition: () => boolean, timeout: number, signal?: AbortSignal): Promise<boolean> {
    const deadline = Date.now() + timeout;
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const settle = (outcome: () => void): void => {
        clearTimeout(timer);
        this.waiters.delete(look);
        signal?.removeEventListener("abort", look);
        outcome();
      };
      const look = (): void => {
        if (signal?.aborted) settle(() => reject(signal.reason));
        else if (this.failure) settle(() => reject(this.failure));
        else if (condition()) settle(() => resolve(true));
        else if (Date.now() >= deadline) settle(() => resolve(false));
      };
      const tick = (): void => {
        timer = setTimeout(tick, Math.max(1, Math.min(RECHECK_MS, deadline - Date.now())));
        look();
      };
      this.waiters.add(look);
      // A batch of requests shares its caller's signal.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener("abort", look);
      tick();
    });
  }

  /** Asks the server to exit, and kills its tree if it has not within the time allowed. */
  async shutDown(): Promise<void> {
    const timer = setTimeout(() => this.process.kill(), this.options.timeouts.shutdown);
    await this.request("shutdown", undefined, undefined, this.options.timeouts.shutdown).catch(() => {});
    this.notify("exit");
    this.end(new ServerError("exited", "was stopped"));
    // The notification is written on a later turn of the event loop. Some servers exit only when stdin closes.
    setImmediate(() => setImmediate(() => this.process.stdin.end()));
    await this.process.ended;
    clearTimeout(timer);
  }

  /** Ends a server that can no longer be trusted. */
  abort(reason: ServerError): ServerError {
    const failure = this.end(reason);
    this.process.kill();
    return failure;
  }

  private end({ kind, message }: ServerError): ServerError {
    this.failure ??= new ServerError(kind, message, undefined, this.process.stderrTail);
    this.wake();
    return this.failure;
  }

  private async exchange<T>(
    method: string,
    params: object | undefined,
    deadline: number,
    signal?: AbortSignal,
  ): Promise<{ result: T } | { error: ResponseError } | undefined> {
    signal?.throwIfAborted();
    const cancellation = new CancellationTokenSource();
    let reply: { result: T } | { error: ResponseError } | undefined;
    const send = async (): Promise<void> => {
      try {
        const args = params ? [params, cancellation.token] : [];
        reply = { result: await this.connection.sendRequest<T>(method, ...args) };
      } catch (error) {
        // Any other error is a closed connection, and the wait below ends with the reason for the exit.
        if (error instanceof ResponseError) reply = { error };
      }
      this.wake();
    };
    if (!this.failure) void send();
    try {
      await this.until(() => reply !== undefined, deadline - Date.now(), signal);
      return reply;
    } finally {
      if (!reply && !this.failure) cancellation.cancel();
    }
  }

  /** Has every wait look at its condition again. */
  wake(): void {
    for (const look of this.waiters) look();
  }
}

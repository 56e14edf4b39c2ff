import { randomUUID } from "node:crypto";
import path from "node:path";
import {
  didYouMean,
  findWorkspace,
  LsphostError,
  type Problem,
  realPath,
  routeRequest,
  userFolders,
  workspaceHolding,
} from "@lsphost/base";
import { type Settings, setTrust } from "@lsphost/loader";
import { actionFor } from "./actions/index.js";
import { examine } from "./admin/doctor.js";
import { rootHint } from "./admin/root-hint.js";
import { TRANSIENT } from "./callers/caller-store.js";
import type { HookAnswer, HookCall } from "./callers/hooks.js";
import { isFolder } from "./files/disk.js";
import { remembered } from "./model/collections.js";
import { seenFrom } from "./model/other-workspace.js";
import type { DoctorReport, Request, ResultOf, RunOptions, ServerStatus, ToolCall } from "./model/types.js";
import type { Call } from "./servers/call.js";
import { ownLog, readLogs } from "./servers/logs.js";
import type { Server } from "./servers/server.js";
import { serverStatuses } from "./servers/status.js";
import { type CallOptions, Workspace } from "./workspace.js";

export interface HostOptions {
  /** The workspace. By default, the top of the git work tree around the current folder, or that folder. */
  root?: string;
  /** Plugins, or folders of plugins, that load before all others. */
  pluginDirs?: string[];
  /** The environment that servers get a scrubbed copy of, and that `LSPHOST_HOME` is read from. */
  env?: Record<string, string | undefined>;
  /** Sees each edit before it is written, unless the call brings a callback of its own. */
  approveEdit?: RunOptions["approveEdit"];
}

/** Reads plugins and settings for one workspace. It starts nothing. */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  return new Host(options);
}

export class Host {
  readonly root: string;
  private readonly workspace: Workspace;
  /** The workspaces of the other work trees that requests have named, by their roots. */
  private readonly others = new Map<string, Workspace>();
  /** Where each caller's latest edit was made, which is where its `undo` goes. */
  private readonly lastEdited = new Map<string, string>();
  private readonly open: (root: string) => Workspace;
  private readonly defaultCaller = TRANSIENT + randomUUID();
  private readonly env: Call["env"];
  private readonly approveEdit: RunOptions["approveEdit"];
  private isClosed = false;

  constructor(options: HostOptions) {
    this.env = { ...(options.env ?? process.env) };
    this.approveEdit = options.approveEdit;
    this.root = options.root === undefined ? findWorkspace(process.cwd()) : realPath(path.resolve(options.root));
    const pluginDirs = (options.pluginDirs ?? []).map((folder) => realPath(path.resolve(folder)));
    const folders = userFolders(options.env);
    this.open = (root) => new Workspace(root, pluginDirs, folders);
    this.workspace = this.open(this.root);
  }

  /**
   * Runs one action, in the work tree that holds its paths or its `root`. Bad input rejects with an `LsphostError`; a
   * server's failure is an `unavailable` result.
   */
  async run<A extends string>(given: Request & { action: A }, options: RunOptions = {}): Promise<ResultOf<A>> {
    const action = actionFor(given);
    const { caller = this.defaultCaller } = options;
    const root = given.root ?? (action.name === "undo" ? this.lastEdited.get(caller) : undefined);
    const routed = routeRequest(this.root, root ? { ...given, root } : given);
    const workspace = this.workspaceAt(routed.workspace);
    const result = await workspace.run(action, routed.request, this.optionsFor(options));
    const isElsewhere = workspace !== this.workspace;
    if ("applied" in result && result.applied) {
      if (isElsewhere) this.lastEdited.set(caller, routed.workspace);
      else this.lastEdited.delete(caller);
    }
    return (isElsewhere ? seenFrom(this.root, routed.workspace, result) : result) as ResultOf<A>;
  }

  /** Call before a tool edits files or runs a command, so that only what it changes is blamed on it. */
  async beforeEdit(tool: ToolCall = {}, options: RunOptions = {}): Promise<void> {
    await this.tellWorkspaces("before", tool, options);
  }

  /** What the tool broke, as text to add to its result. It is empty when all is well. */
  afterEdit(tool: ToolCall = {}, options: RunOptions = {}): Promise<string> {
    return this.tellWorkspaces("after", tool, options);
  }

  /** Findings that were not ready in time for an earlier `afterEdit`. */
  lateFindings(options: RunOptions = {}): Promise<string> {
    return this.tellWorkspaces("read", {}, options);
  }

  /** The caller's errors that still stand, as text for an agent that is about to finish. Each is given once. */
  beforeStop(options: RunOptions = {}): Promise<string> {
    return this.tellWorkspaces("stop", {}, options);
  }

  /** @internal An agent's hook, in this workspace alone: each other one has a daemon of its own. */
  async answerHook(hook: HookCall, options: RunOptions): Promise<HookAnswer> {
    return this.workspace.answerHook(hook, this.optionsFor(options));
  }

  /** Does what `lsphost trust` does. Call it only on the user's word. */
  async trust(): Promise<void> {
    await setTrust(this.root, this.workspace.userFolders, true);
  }

  async status(): Promise<ServerStatus[]> {
    return serverStatuses(await this.begin({}));
  }

  /** For each language here: which server answers, why, and whether it really starts. */
  async doctor(options: RunOptions = {}): Promise<DoctorReport> {
    return examine(await this.begin(options));
  }

  /** Stops the named server, or all. They start again when next needed. Returns the names of those that were running. */
  async stop(name?: string): Promise<string[]> {
    const running = this.serversCalled(name).filter((server) => server.client);
    await Promise.all(running.map((server) => server.stop()));
    return running.map((server) => server.name);
  }

  /** The same, but it refills their restart budgets, and starts those that were running or had failed. */
  async restart(name?: string): Promise<string[]> {
    const call = await this.begin({});
    const used = this.serversCalled(name).filter((server) => server.client || server.detail);
    await Promise.all(
      used.map(async (server) => {
        await server.stop();
        server.refillBudget();
        // A failure shows in `status` and in the next answer.
        await server.use(call, async () => {}).catch(() => {});
      }),
    );
    return used.map((server) => server.name);
  }

  /** Reads plugins and settings again, and stops the servers that changed. Returns their names. */
  async reload(): Promise<string[]> {
    const stopped = await this.workspace.reload();
    for (const server of this.workspace.pool.all) server.refillBudget();
    return stopped;
  }

  /** The last lines that the named server, or each, has logged in this workspace. */
  logs(name: string | undefined, lines: number): { server: string; file: string; lines: string[] }[] {
    this.serversCalled(name);
    return readLogs(this.workspace.pool.logFolder, name, lines);
  }

  /** Records a fault of lsphost's own, for `logs` to show. */
  log(error: unknown): void {
    ownLog(this.workspace.pool.logFolder).write(
      "fault",
      error instanceof Error ? (error.stack ?? error.message) : String(error),
    );
  }

  /** Turns the logging of protocol messages on or off. */
  trace(on: boolean): void {
    this.workspace.pool.trace(on);
  }

  get settings(): Settings {
    return this.workspace.config.settings;
  }

  /** What is wrong in the settings and in `pluginDirs`, and what an untrusted project was not allowed to do. */
  get problems(): Problem[] {
    const { problems, plugins } = this.workspace.config;
    return [...problems, ...plugins.flatMap((plugin) => (plugin.origin === "plugin-dir" ? plugin.problems : []))];
  }

  /** Why this workspace, found from the folder `cwd`, may not be the project that its user means. */
  doubtAboutRoot(cwd: string): string | undefined {
    return rootHint(this.workspace.files, realPath(cwd));
  }

  get hasLiveServers(): boolean {
    return this.workspace.pool.all.some((server) => server.client);
  }

  /** Ends every server, with its whole process tree. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await Promise.all([this.workspace, ...this.others.values()].map((workspace) => workspace.close()));
  }

  /** Takes a step to the work trees of the tool's files, and asks any other that is open for what it has to add. */
  private async tellWorkspaces(step: HookCall["step"], given: ToolCall, options: RunOptions): Promise<string> {
    const tool = { ...given, paths: given.paths?.map((file) => this.workspace.files.resolve(file)) };
    const named = tool.paths?.map((file) => workspaceHolding(this.root, file) ?? this.root) ?? [this.root];
    let text = "";
    for (const root of new Set([...named, ...(step === "before" ? [] : [this.root, ...this.others.keys()])])) {
      if (root !== this.root && !isFolder(root)) continue;
      const part = { isFollowUp: !named.includes(root), isElsewhere: root !== this.root };
      const hook = { step, tool, ...part, bytesUsed: Buffer.byteLength(text) };
      const answer = await this.workspaceAt(root).answerHook(hook, this.optionsFor(options));
      text = [text, answer.text].filter(Boolean).join("\n");
    }
    return text;
  }

  private async begin(options: RunOptions): Promise<Call> {
    return this.workspace.begin(this.optionsFor(options));
  }

  private optionsFor(options: RunOptions): CallOptions {
    this.refuseIfClosed();
    // A new object for each call: what is found missing is remembered only for as long as the object lives.
    const env = { ...(options.env ?? this.env) };
    const { caller = this.defaultCaller, approveEdit = this.approveEdit } = options;
    return { ...options, caller, env, approveEdit };
  }

  private workspaceAt(root: string): Workspace {
    this.refuseIfClosed();
    return root === this.root ? this.workspace : remembered(this.others, root, () => this.open(root));
  }

  private refuseIfClosed(): void {
    if (this.isClosed) throw new LsphostError("refused", "This host is closed. Create another.");
  }

  private serversCalled(name: string | undefined): Server[] {
    const { pool, config } = this.workspace;
    const names = config.servers.map((spec) => spec.name);
    if (name === undefined || names.includes(name))
      return pool.all.filter((server) => server.name === (name ?? server.name));
    throw new LsphostError(
      "not_found",
      `No server is called "${name}". ${didYouMean(name, names) ?? "See: lsphost status"}`,
    );
  }
}

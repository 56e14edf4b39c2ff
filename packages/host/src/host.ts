import { randomUUID } from "node:crypto";
import path from "node:path";
import { didYouMean, findWorkspace, LsphostError, type Problem, realPath, userFolders } from "@lsphost/base";
import type { Settings } from "@lsphost/loader";
import { actionFor } from "./actions/index.js";
import { examine } from "./admin/doctor.js";
import { rootHint } from "./admin/root-hint.js";
import { TRANSIENT } from "./callers/caller-store.js";
import { isFolder } from "./files/disk.js";
import { onlyUnavailable, resultOf } from "./model/gaps.js";
import type { DoctorReport, Request, Result, ResultOf, RunOptions, ServerStatus, ToolCall } from "./model/types.js";
import type { Call } from "./servers/call.js";
import { ownLog, readLogs } from "./servers/logs.js";
import type { Server } from "./servers/server.js";
import { serverStatuses } from "./servers/status.js";
import { Workspace } from "./workspace.js";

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
  private readonly defaultCaller = TRANSIENT + randomUUID();
  private readonly env: Call["env"];
  private readonly approveEdit: RunOptions["approveEdit"];
  private isClosed = false;

  constructor(options: HostOptions) {
    this.env = { ...(options.env ?? process.env) };
    this.approveEdit = options.approveEdit;
    this.root = options.root === undefined ? findWorkspace(process.cwd()) : realPath(path.resolve(options.root));
    if (!isFolder(this.root)) {
      throw new LsphostError("not_found", `The workspace ${this.root} is not a folder. Check the root that was given.`);
    }
    const pluginDirs = (options.pluginDirs ?? []).map((folder) => realPath(path.resolve(folder)));
    this.workspace = new Workspace(this.root, pluginDirs, userFolders(options.env));
  }

  /** Runs one action. Bad input rejects with an `LsphostError`; a server's failure is an `unavailable` result. */
  async run<A extends string>(request: Request & { action: A }, options: RunOptions = {}): Promise<ResultOf<A>> {
    const action = actionFor(request);
    let result: Result<unknown>;
    try {
      result = await action.run(await this.begin(options), request, this.workspace.services);
    } catch (error) {
      const { gaps, message } = onlyUnavailable(error);
      result = { ...resultOf([], gaps, false), reason: message, ...action.blank };
    }
    const omitted = result.items.length - (request.limit ?? Number.POSITIVE_INFINITY);
    return (omitted > 0 ? { ...result, items: result.items.slice(0, request.limit), omitted } : result) as ResultOf<A>;
  }

  /** Call before a tool edits files or runs a command, so that only what it changes is blamed on it. */
  async beforeEdit(tool: ToolCall = {}, options: RunOptions = {}): Promise<void> {
    const call = await this.begin(options);
    if (!this.settings.off) await this.workspace.editWatch.before(call, tool);
  }

  /** What the tool broke, as text to add to its result. It is empty when all is well. */
  async afterEdit(tool: ToolCall = {}, options: RunOptions = {}): Promise<string> {
    const call = await this.begin(options);
    return this.settings.off ? "" : this.workspace.editWatch.after(call, tool);
  }

  /** Findings that were not ready in time for an earlier `afterEdit`. */
  async lateFindings(options: RunOptions = {}): Promise<string> {
    const call = await this.begin(options);
    return this.settings.off ? "" : this.workspace.editWatch.collect(call);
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
    await this.workspace.close();
  }

  private async begin(options: RunOptions): Promise<Call> {
    if (this.isClosed) throw new LsphostError("refused", "This host is closed. Create another.");
    // A new object for each call: what is found missing is remembered only for as long as the object lives.
    const env = { ...(options.env ?? this.env) };
    const { caller = this.defaultCaller, approveEdit = this.approveEdit } = options;
    return this.workspace.begin({ ...options, caller, env, approveEdit });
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

import path from "node:path";
import { LsphostError, type UserFolders } from "@lsphost/base";
import { type Configuration, loadConfiguration } from "@lsphost/loader";
import type { Action, Services } from "./actions/action.js";
import { CallerChecks } from "./callers/caller-checks.js";
import { CallerStore } from "./callers/caller-store.js";
import { DiskMoves } from "./callers/disk-moves.js";
import { EditWatch } from "./callers/edit-watch.js";
import { type HookAnswer, type HookCall, Hooks } from "./callers/hooks.js";
import { Checker } from "./check/checker.js";
import { DiagnosticsCache } from "./check/diagnostics-cache.js";
import { DiskHistory } from "./check/disk-history.js";
import { rolesOf } from "./check/roles.js";
import { StateDiagnoser } from "./check/state-diagnoser.js";
import { CheckAfterEdit } from "./edits/check-after-edit.js";
import { Editor } from "./edits/editor.js";
import { Transactions } from "./edits/transactions.js";
import { UndoHistory } from "./edits/undo-history.js";
import { isFolder } from "./files/disk.js";
import { WorkspaceFiles } from "./files/workspace-files.js";
import { onlyUnavailable, resultOf } from "./model/gaps.js";
import type { Request, Result, RunOptions } from "./model/types.js";
import type { Call } from "./servers/call.js";
import { logFolderOf, ownLog } from "./servers/logs.js";
import { Pool } from "./servers/pool.js";
import { Router } from "./servers/router.js";

export type CallOptions = RunOptions & Pick<Call, "caller" | "env">;

/** Builds each part of one workspace once, and hands it what it needs. */
export class Workspace {
  readonly files: WorkspaceFiles;
  readonly pool: Pool;
  readonly services: Services;
  private readonly hooks: Hooks;
  /** What the next answer has to say, whoever gets it. */
  private readonly notices: string[] = [];
  private router: Router;
  private readonly diagnoser = new StateDiagnoser();
  private readonly callers: CallerStore;
  private readonly transactions: Transactions;

  constructor(
    root: string,
    private readonly pluginDirs: string[],
    readonly userFolders: UserFolders,
  ) {
    if (!isFolder(root))
      throw new LsphostError("not_found", `The workspace ${root} is not a folder. Check the root that was given.`);
    this.files = new WorkspaceFiles(root);
    this.router = this.readConfiguration();
    this.pool = new Pool(this.router, logFolderOf(root, userFolders));

    const history = new DiskHistory(this.files, () => rolesOf(this.router));
    const checker = new Checker(this.diagnoser, new DiagnosticsCache());
    const baselines = path.join(userFolders.cache, "baselines");
    this.callers = new CallerStore(root, baselines, new DiskMoves(this.files, history));
    const checks = new CallerChecks(this.callers, history, checker);
    this.hooks = new Hooks(this.callers, new EditWatch(this.callers, checks), baselines);

    const undoHistory = new UndoHistory(this.files, userFolders);
    this.transactions = new Transactions(this.files, undoHistory, (notice) => {
      ownLog(this.pool.logFolder).write("edit", notice);
      this.notices.push(notice);
    });
    const editor = new Editor(this.transactions, new CheckAfterEdit(history, checker));
    this.services = { checks, editor, undoHistory };
  }

  get config(): Configuration {
    return this.router.inputs.config;
  }

  /** Starts a request, with changed settings and every finished write taken in. */
  async begin(options: CallOptions): Promise<Call> {
    await this.transactions.recover();
    if (this.config.isStale()) await this.reload();
    await this.files.sync();
    const { files, config, router, pool } = this;
    return { ...options, files, snapshot: files.snapshot(), config, router, pool };
  }

  async run(action: Action<Result<unknown>>, request: Request, options: CallOptions): Promise<Result<unknown>> {
    let result: Result<unknown>;
    try {
      result = await action.run(await this.begin(options), request, this.services);
    } catch (error) {
      const { gaps, message } = onlyUnavailable(error);
      result = { ...resultOf([], gaps, false), reason: message, ...action.blank };
    }
    // A hook warms servers, and passes on no result of that.
    const notices = action.servers === "starts" ? [] : this.notices.splice(0);
    if (notices.length > 0) result = { ...result, notes: [...notices, ...(result.notes ?? [])] };
    const omitted = result.items.length - (request.limit ?? Number.POSITIVE_INFINITY);
    return omitted > 0 ? { ...result, items: result.items.slice(0, request.limit), omitted } : result;
  }

  async answerHook(hook: HookCall, options: CallOptions): Promise<HookAnswer> {
    const call = await this.begin(options);
    if (call.config.settings.off) return { text: "", elsewhere: [] };
    for (const notice of this.notices.splice(0)) this.callers.get(call.caller).tell(notice);
    return this.hooks.answer(call, hook);
  }

  /** Reads plugins and settings again. Returns the names of the running servers that this made out of date. */
  reload(): Promise<string[]> {
    this.router = this.readConfiguration();
    return this.pool.reconfigure(this.router);
  }

  async close(): Promise<void> {
    await this.pool.close();
    await this.transactions.close();
    await this.callers.close();
    await this.diagnoser.close();
    this.files.close();
  }

  private readConfiguration(): Router {
    const { files, pluginDirs, userFolders } = this;
    return new Router({ files, userFolders, config: loadConfiguration(files.root, pluginDirs, userFolders) });
  }
}

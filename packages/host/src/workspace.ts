import path from "node:path";
import type { UserFolders } from "@lsphost/base";
import { type Configuration, loadConfiguration } from "@lsphost/loader";
import type { Services } from "./actions/action.js";
import { CallerChecks } from "./callers/caller-checks.js";
import { CallerStore } from "./callers/caller-store.js";
import { EditWatch } from "./callers/edit-watch.js";
import { Checker } from "./check/checker.js";
import { DiagnosticsCache } from "./check/diagnostics-cache.js";
import { DiskHistory } from "./check/disk-history.js";
import { rolesOf } from "./check/roles.js";
import { StateDiagnoser } from "./check/state-diagnoser.js";
import { CheckAfterEdit } from "./edits/check-after-edit.js";
import { Editor } from "./edits/editor.js";
import { Transactions } from "./edits/transactions.js";
import { UndoHistory } from "./edits/undo-history.js";
import { WorkspaceFiles } from "./files/workspace-files.js";
import type { RunOptions } from "./model/types.js";
import type { Call } from "./servers/call.js";
import { logFolderOf, ownLog } from "./servers/logs.js";
import { Pool } from "./servers/pool.js";
import { Router } from "./servers/router.js";

/** Builds each part of one workspace once, and hands it what it needs. */
export class Workspace {
  readonly files: WorkspaceFiles;
  readonly pool: Pool;
  readonly services: Services;
  readonly editWatch: EditWatch;
  private router: Router;
  private readonly diagnoser = new StateDiagnoser();
  private readonly callers: CallerStore;
  private readonly transactions: Transactions;

  constructor(
    root: string,
    private readonly pluginDirs: string[],
    private readonly userFolders: UserFolders,
  ) {
    this.files = new WorkspaceFiles(root);
    this.router = this.readConfiguration();
    this.pool = new Pool(this.router, logFolderOf(root, userFolders));

    const history = new DiskHistory(this.files, () => rolesOf(this.router));
    const checker = new Checker(this.diagnoser, new DiagnosticsCache());
    this.callers = new CallerStore(root, path.join(userFolders.cache, "baselines"), history);
    const checks = new CallerChecks(this.callers, history, checker);
    this.editWatch = new EditWatch(this.callers, checks);

    const undoHistory = new UndoHistory(this.files, userFolders);
    this.transactions = new Transactions(this.files, undoHistory, ownLog(this.pool.logFolder));
    const editor = new Editor(this.transactions, new CheckAfterEdit(history, checker));
    this.services = { checks, editor, undoHistory };
  }

  get config(): Configuration {
    return this.router.inputs.config;
  }

  /** Starts a request, with changed settings and every finished write taken in. */
  async begin(options: RunOptions & Pick<Call, "caller" | "env">): Promise<Call> {
    await this.transactions.recover();
    if (this.config.isStale()) await this.reload();
    await this.files.sync();
    const { files, config, router, pool } = this;
    return { ...options, files, snapshot: files.snapshot(), config, router, pool };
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

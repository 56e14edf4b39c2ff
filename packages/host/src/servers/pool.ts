import { createHash } from "node:crypto";
import path from "node:path";
import { ServerError } from "@lsphost/client";
import { type ServerSpec, safeName } from "@lsphost/loader";
import { isUnder } from "../workspace/root.js";
import type { Call, Workspace } from "../workspace/workspace.js";
import { mayRunProgram, type Placement, place } from "./placement.js";
import { projectOf } from "./project.js";
import type { Route } from "./router.js";
import { Server, type Surroundings } from "./server.js";

/** The servers of one workspace, one for each placement. */
export class Pool {
  /** Whether servers log their protocol messages. */
  private tracing = false;
  private isClosed = false;
  private readonly servers = new Map<string, Server>();

  constructor(private readonly workspace: Workspace) {}

  get all(): Server[] {
    return [...this.servers.values()];
  }

  serverAt(placement: Placement): Server {
    const known = this.servers.get(placement.key);
    if (known) return known;
    const { tree } = this.workspace;
    if (isUnder(tree.root, placement.root)) tree.include(placement.root);
    return this.add(placement, {
      tree,
      project: projectOf(placement, tree, (folder) => this.hasRoot(placement, folder)),
    });
  }

  /** Adds a server that works on `place.tree`, which need not be the workspace's. */
  add(placement: Placement, place: Pick<Surroundings, "tree" | "project">): Server {
    if (this.isClosed) throw new ServerError("exited", "The host is closed.");
    const server: Server = new Server(placement, {
      ...place,
      logFile: path.join(this.logFolder, `${safeName(placement.spec.name)}.log`),
      settings: () => this.workspace.config.settings,
      beforeStart: () => this.admit(server),
    });
    server.log.tracing = this.tracing;
    this.servers.set(placement.key, server);
    return server;
  }

  async remove(server: Server): Promise<void> {
    if (this.servers.get(server.placement.key) === server) this.servers.delete(server.placement.key);
    await server.close();
  }

  hasRoot({ spec, root }: Placement, folder: string): boolean {
    const current = this.currentSpec(spec);
    return (
      current !== undefined && (!!spec.workspaceFolder || this.workspace.router.siteOf(current, folder)?.root === root)
    );
  }

  get logFolder(): string {
    const { root, folders } = this.workspace;
    const digest = createHash("sha256").update(root).digest("hex").slice(0, 12);
    return path.join(folders.logs, `${safeName(path.basename(root))}-${digest}`);
  }

  /** The first alternative not known to fail at start-up; if all do, the first. */
  choose({ main }: Route): Server | undefined {
    const placement = main.find(({ key }) => !this.servers.get(key)?.failedToStart) ?? main[0];
    return placement && this.serverAt(placement);
  }

  /** The main server for `file`, started. Bundled alternatives are tried in turn. */
  async mainFor(call: Call, file: string): Promise<Server> {
    const route = this.workspace.router.route(file, call.env);
    let server = this.choose(route);
    if (!server) throw new ServerError("unsupported", this.workspace.router.explainNoServer(file, route));
    const tried = new Map<Server, unknown>();
    while (route.main.length > 1 && server.client?.phase !== "ready") {
      if (tried.has(server)) throw tried.get(server);
      try {
        await server.use(call, async () => {});
        break;
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        tried.set(server, error);
        server = this.choose(route) ?? server;
      }
    }
    return server;
  }

  /** Ends the servers that the present configuration would not start as they are. Returns those that were running. */
  async dropOutdated(): Promise<string[]> {
    const outdated = this.all.filter(({ placement: { spec, root, folders, env, key } }) => {
      const current = this.currentSpec(spec);
      const again = current && place(this.workspace, current, root, folders, env);
      return !again || !("key" in again) || again.key !== key;
    });
    const names = outdated.filter((server) => server.client).map((server) => server.name);
    await Promise.all(outdated.map((server) => this.remove(server)));
    return names;
  }

  trace(on: boolean): void {
    this.tracing = on;
    for (const server of this.all) server.log.tracing = on;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.all.map((server) => server.close()));
  }

  private currentSpec({ name, plugin, origin }: ServerSpec): ServerSpec | undefined {
    return this.workspace.config.servers.find(
      (spec) => spec.name === name && spec.plugin === plugin && spec.origin === origin,
    );
  }

  private async admit(server: Server): Promise<void> {
    await this.makeRoom(server);
    const { spec, approved } = server.placement;
    const refused = approved.find((file) => !mayRunProgram(this.workspace, spec, file));
    if (!refused) return;
    this.workspace.router.forget();
    throw new ServerError(
      "rejected",
      `${spec.name} was not started: git now tracks ${refused}. Ask again to do without it, or run: lsphost trust`,
    );
  }

  /** Busy servers are never stopped, so the cap can be passed for as long as they all are. */
  private async makeRoom(newcomer: Server): Promise<void> {
    const live = this.all.filter((server) => server.client && server !== newcomer);
    const idle = live.filter((server) => !server.isBusy).sort((a, b) => a.lastUsed - b.lastUsed);
    const excess = Math.max(0, live.length + 1 - this.workspace.config.settings.maxServers);
    await Promise.all(idle.slice(0, excess).map((server) => server.stop()));
  }
}

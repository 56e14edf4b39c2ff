import path from "node:path";
import { type Environment, isUnder, safeName } from "@lsphost/base";
import type { ServerSpec } from "@lsphost/loader";
import { onlyUnavailable, Unavailable } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import type { RunOptions } from "../model/types.js";
import { noServerGap } from "./no-server.js";
import { type Placement, place } from "./placement.js";
import { prepareProcess } from "./preparation.js";
import { projectOf } from "./project.js";
import type { Route, Router } from "./router.js";
import { Server, type ServerContext } from "./server.js";
import { mayRunProgram, mayRunProjectCode, needsTrust, notTrustedGap } from "./trust.js";

/** The servers of one workspace, one for each placement. */
export class Pool {
  /** Whether servers log their protocol messages. */
  private tracing = false;
  private isClosed = false;
  private readonly servers = new Map<string, Server>();
  /** Extra builds take turns, since a project can have more of them than there is room for. */
  readonly extraBuilds = new Lock();

  constructor(
    private router: Router,
    readonly logFolder: string,
  ) {}

  get all(): Server[] {
    return [...this.servers.values()];
  }

  serverAt(placement: Placement): Server {
    const known = this.servers.get(placement.key);
    if (known) return known;
    const { files } = this.router.inputs;
    if (isUnder(files.root, placement.root)) files.tree.include(placement.root);
    return this.add(placement, {
      files,
      project: projectOf(placement, files, (folder) => this.hasRoot(placement, folder)),
    });
  }

  /** Adds a server that works on `place.files`, which need not be the workspace's. */
  add(placement: Placement, place: Pick<ServerContext, "files" | "project">): Server {
    if (this.isClosed) throw new Unavailable({ kind: "server_failed", detail: "The host is closed." });
    const server: Server = new Server(placement, {
      ...place,
      logFile: path.join(this.logFolder, `${safeName(placement.spec.name)}.log`),
      settings: () => this.router.inputs.config.settings,
      beforeUse: (call) => this.requireTrust(call, placement.spec),
      beforeStart: () => this.admit(server),
      mayRunProjectCode: ({ unattended }) => mayRunProjectCode({ unattended, config: this.router.inputs.config }),
      prepare: (mayRun) => prepareProcess(this.router.inputs, placement, place, mayRun),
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
    return current !== undefined && (!!spec.workspaceFolder || this.router.siteOf(current, folder)?.root === root);
  }

  /** The first alternative not known to fail at start-up; if all do, the first. */
  choose({ main }: Route): Server | undefined {
    const placement = main.find(({ key }) => !this.servers.get(key)?.failedToStart) ?? main[0];
    return placement && this.serverAt(placement);
  }

  /** The main server for `file`, started. Bundled alternatives are tried in turn. */
  async mainFor(call: RunOptions & { env: Environment }, file: string): Promise<Server> {
    const route = this.permitted(call, this.router.route(file, call.env));
    let server = this.choose(route);
    if (!server) throw new Unavailable(noServerGap(this.router, file, route));
    const tried = new Map<Server, unknown>();
    while (route.main.length > 1 && server.client?.phase !== "ready") {
      if (tried.has(server)) throw tried.get(server);
      try {
        await server.use(call, async () => {});
        break;
      } catch (error) {
        tried.set(server, onlyUnavailable(error));
        server = this.choose(route) ?? server;
      }
    }
    return server;
  }

  /** Ends the servers that a new configuration would not start as they are. Returns those that were running. */
  async reconfigure(router: Router): Promise<string[]> {
    this.router = router;
    const outdated = this.all.filter(({ placement: { spec, root, folders, env, key } }) => {
      const current = this.currentSpec(spec);
      const again = current && place(router.inputs, current, { root, folders }, env);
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
    return this.router.inputs.config.servers.find(
      (spec) => spec.name === name && spec.plugin === plugin && spec.origin === origin,
    );
  }

  /** Without the alternatives that this call may not use, if any other is left. */
  private permitted({ unattended }: RunOptions, route: Route): Route {
    const main = route.main.filter(({ spec }) => !needsTrust({ unattended, config: this.router.inputs.config }, spec));
    return main.length > 0 ? { ...route, main } : route;
  }

  private requireTrust({ unattended }: RunOptions, spec: ServerSpec): void {
    if (needsTrust({ unattended, config: this.router.inputs.config }, spec)) throw new Unavailable(notTrustedGap(spec));
  }

  private async admit(server: Server): Promise<void> {
    await this.makeRoom(server);
    const { spec, approved } = server.placement;
    const { config, files } = this.router.inputs;
    const refused = approved.find((file) => !mayRunProgram(config, files.root, spec, file));
    if (!refused) return;
    this.router.forget();
    throw new Unavailable({
      kind: "not_trusted",
      server: spec.name,
      detail: `${spec.name} was not started: git now tracks ${refused}.`,
      remedy: "Ask again to do without it, or run: lsphost trust",
    });
  }

  /** Busy servers are never stopped, so the cap can be passed for as long as they all are. Extra builds go first. */
  private async makeRoom(newcomer: Server): Promise<void> {
    const live = this.all.filter((server) => server.client && server !== newcomer);
    const worth = ({ placement }: Server): number => (placement.build ? 0 : 1);
    const idle = live.filter((server) => !server.isBusy).sort((a, b) => worth(a) - worth(b) || a.lastUsed - b.lastUsed);
    const excess = Math.max(0, live.length + 1 - this.router.inputs.config.settings.maxServers);
    await Promise.all(idle.slice(0, excess).map((server) => server.stop()));
  }
}

import path from "node:path";
import { parseArgs } from "node:util";
import { type CallOptions, DaemonLink, type Identity, type Link, SocketDenied } from "@lsphost/daemon";
import { findWorkspace, realPath } from "@lsphost/host";
import { loadProgram } from "./programs.js";

/** What the command line says about where a command runs. */
export interface Route {
  command: string | undefined;
  operands: string[];
  root: string | undefined;
  pluginDirs: string[];
  usesDaemon: boolean;
  wantsHelp: boolean;
  /** Whether standard input is part of the request. */
  readsInput: boolean;
  flags: Record<string, unknown>;
}

export function routeOf(args: string[]): Route {
  const options = {
    root: { type: "string" },
    "plugin-dir": { type: "string", multiple: true },
    caller: { type: "string" },
    texts: { type: "string" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true });
  const [command, ...operands] = positionals;
  const pluginDirs = values["plugin-dir"] ?? [];
  return {
    command,
    operands,
    root: typeof values.root === "string" ? values.root : undefined,
    pluginDirs: pluginDirs.filter((folder) => typeof folder === "string"),
    usesDaemon: !values["no-daemon"],
    // A flag that lacks its value is for the full parser to explain.
    wantsHelp:
      ["help", "h", "version", "V"].some((flag) => values[flag]) || [values.root, ...pluginDirs].includes(true),
    readsInput: values.texts === "-",
    flags: values,
  };
}

export function identityOf(
  { root, pluginDirs }: Pick<Route, "root" | "pluginDirs">,
  cwd: string = process.cwd(),
): Identity {
  return {
    root: root === undefined ? findWorkspace(cwd) : realPath(path.resolve(root)),
    pluginDirs: pluginDirs.map((folder) => realPath(path.resolve(folder))),
    entry: path.join(__dirname, "daemon.cjs"),
    program: path.join(__dirname, "main.cjs"),
  };
}

/** Goes through the daemon, or runs in this process where that was asked for or the socket is denied. */
export class HostLink implements Link {
  private readonly daemon: DaemonLink;
  private inProcess: Link | undefined;

  constructor(
    private readonly identity: Identity,
    private readonly usesDaemon: boolean,
  ) {
    this.daemon = new DaemonLink(identity);
  }

  async call<T>(method: string, params: unknown, options?: CallOptions): Promise<T> {
    if (this.usesDaemon && !this.inProcess) {
      try {
        return await this.daemon.call<T>(method, params, options);
      } catch (error) {
        if (!(error instanceof SocketDenied)) throw error;
        process.stderr.write(`lsphost: running without the daemon, so servers start afresh (${error.message}).\n`);
      }
    }
    this.inProcess ??= loadProgram("main").inProcessLink(this.identity);
    return this.inProcess.call<T>(method, params, options);
  }

  async close(): Promise<void> {
    await this.daemon.close();
    await this.inProcess?.close();
  }
}

export async function callHost<T>(
  route: Route,
  method: string,
  params: unknown,
  options: CallOptions & { mayStart: boolean },
): Promise<T> {
  const identity = identityOf(route);
  const link = new HostLink(
    identity,
    route.usesDaemon && (options.mayStart || (await new DaemonLink(identity).isRunning())),
  );
  return link.call<T>(method, params, options).finally(() => link.close());
}

import { createHost, type Host } from "@lsphost/host";
import type { DaemonIdentity } from "./address.js";
import type { CallOptions, Link, Methods } from "./link.js";

/** Runs the same methods as the daemon, on a host that ends with the caller. */
export class InProcessLink implements Link {
  private host: Promise<Host> | undefined;

  constructor(
    private readonly identity: Pick<DaemonIdentity, "root" | "pluginDirs">,
    private readonly methods: Methods,
  ) {}

  async call<T>(method: string, params: unknown, options: CallOptions = {}): Promise<T> {
    this.host ??= createHost(this.identity);
    const context = { ...options, host: await this.host, env: process.env, beforeWriting: async () => {} };
    return (await this.methods[method]?.(params as never, context)) as T;
  }

  async close(): Promise<void> {
    await (await this.host?.catch(() => undefined))?.close();
  }
}

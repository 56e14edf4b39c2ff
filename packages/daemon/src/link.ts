import type { Environment } from "@lsphost/base";
import type { Host } from "@lsphost/host";

/** A way to a workspace's host: through the daemon, or in this process. */
export interface Link {
  call<T>(method: string, params: unknown, options?: CallOptions): Promise<T>;
  close(): Promise<void>;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** What a method runs with, on the host's side of a link. */
export interface MethodContext extends CallOptions {
  host: Host;
  /** The caller's environment. */
  env: Environment;
  /** Call before changing files. From then on, a lost daemon is an error and not a reason to try again. */
  beforeWriting(): Promise<void>;
  /** Absent when the host runs in the caller's process. */
  daemon?: { stopAfterThisCall(): void };
}

export type Methods = Record<string, (params: never, context: MethodContext) => Promise<unknown>>;

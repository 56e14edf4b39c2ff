import { listenAlsoFor } from "../session/incoming.js";
import type { ServerError } from "../transport/errors.js";
import { GenericDialect } from "./generic.js";

/** Eclipse JDT LS. Until the build is imported it finds only syntax errors, and its progress has gaps before then. */
export class JdtlsDialect extends GenericDialect {
  private isReady = false;

  override async start(): Promise<void> {
    listenAlsoFor(this.session, {
      "language/status": ({ type }: { type: string }) => {
        this.isReady ||= type === "ServiceReady";
      },
    });
  }

  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    return (await this.waitForLoading(() => this.isReady, signal)) ?? super.whenLoaded(file, signal);
  }
}

import { listenAlsoFor } from "../incoming.js";
import { Dialect } from "./generic.js";

/** Eclipse JDT LS. Until the build is imported it finds only syntax errors, and its progress has gaps before then. */
export class JdtlsDialect extends Dialect {
  private isReady = false;

  override async start(): Promise<void> {
    listenAlsoFor(this.session, {
      "language/status": ({ type }: { type: string }) => {
        this.isReady ||= type === "ServiceReady";
      },
    });
  }

  override async whenLoaded(file: string, signal?: AbortSignal): Promise<string | undefined> {
    return (await this.waitForLoading(() => this.isReady, signal)) ?? super.whenLoaded(file, signal);
  }
}

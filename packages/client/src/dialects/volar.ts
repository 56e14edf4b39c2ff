import type { Session } from "../session/session.js";
import { GenericDialect } from "./generic.js";

export function isVolar({ capabilities }: Session): boolean {
  return capabilities.announced.experimental?.fileReferencesProvider === true;
}

/**
 * Servers built on Volar, such as Astro's. They publish in instalments with no end mark, a file every 250 ms. They
 * also answer a pull, without offering to, and that answer is whole.
 */
export class VolarDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  /** Each change has it check every open file again. */
  override readonly maxOpen = 64;
  override readonly batchSize = 16;
  /** It registers its watchers after the handshake, and caches the disk until it hears of a change. */
  protected override readonly watchesEverything = true;

  override async start(): Promise<void> {
    this.session.capabilities.register({ id: "unannounced", method: "textDocument/diagnostic" });
  }

  override async whenLoaded(): Promise<undefined> {}
}

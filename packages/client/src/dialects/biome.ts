import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import { GenericDialect } from "./generic.js";

/** Biome. With a broken configuration it stops linting, says so once, and goes on publishing. */
export class BiomeDialect extends GenericDialect {
  /** After loading a configuration it can publish a clean file, and the findings 250 ms later. */
  protected override readonly versionedQuietMs = 400;
  private isMisconfigured = false;

  override async start(): Promise<void> {
    this.session.onMessage = (text) => {
      if (text.startsWith("The configuration file has errors")) this.isMisconfigured = true;
      else if (/^Received watched file change.*biome\.jsonc?$/.test(text)) this.isMisconfigured = false;
    };
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const diagnostics = await super.diagnose(file, errorsOnly, signal);
    // The findings in the configuration itself say what is wrong with it.
    if (!this.isMisconfigured || /biome\.jsonc?$/.test(file)) return diagnostics;
    throw new ServerError("build_failed", "does not lint while its biome.json has errors", "Correct them.");
  }
}

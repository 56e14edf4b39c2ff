import type { Diagnostic } from "vscode-languageserver-protocol";
import type { ServerError } from "../transport/errors.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

/** pyright and basedpyright. They answer searches from a half-listed project, and call an unopened file clean. */
export class PyrightDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly asksForSettings = true;
  private listing: "unknown" | "announced" | "done" = "unknown";
  private hasAnswered = false;

  override get method(): DiagnosticsMethod {
    return "pull";
  }

  override async start(): Promise<void> {
    this.session.onMessage = (text) => {
      if (/^(Found \d+ source files?|No source files found)/.test(text)) this.listing = "done";
      else if (this.listing === "unknown" && /^Starting service instance/.test(text)) this.listing = "announced";
    };
  }

  override async whenLoaded(): Promise<undefined> {}

  override async whenIndexed(file: string, signal?: AbortSignal, word?: string): Promise<ServerError | undefined> {
    const {
      documents,
      options: { project },
    } = this.session;
    // A file that it does not list is searched only while it is open.
    for (const loose of word ? project.builds().loose : [])
      if (project.readOrEmpty(loose).includes(word ?? "")) documents.open(loose);
    if (this.listing === "done") return undefined;
    if (this.listing === "announced") return this.waitForLoading(() => this.listing === "done", signal);
    // With its log turned down, a first reply to a pull is the only sign.
    if (!this.hasAnswered) await this.diagnose(file, true, signal);
    return undefined;
  }

  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.open(file);
    const diagnostics = await this.pull(file, signal);
    this.hasAnswered = true;
    return diagnostics;
  }
}

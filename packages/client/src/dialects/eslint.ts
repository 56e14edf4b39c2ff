import type { Diagnostic } from "vscode-languageserver-protocol";
import { listenAlsoFor } from "../session/incoming.js";
import { ServerError } from "../transport/errors.js";
import { toPath } from "../transport/uri.js";
import { GenericDialect } from "./generic.js";

export const ESLINT_COMMAND = "eslint.applyAllFixes";
const NO_LIBRARY = "it found no eslint package. Install the project's dependencies";

/** The ESLint server of VS Code. It calls a file clean when ESLint is missing, or crashed on its configuration. */
export class EslintDialect extends GenericDialect {
  private readonly linted = new Set<string>();
  private complaint = "see its log";

  override get checksAcrossFiles(): boolean {
    return false;
  }

  override async start(): Promise<void> {
    const complain = (text: string): void => {
      this.complaint = text.trim().split("\n", 2).join(" ").slice(0, 300);
    };
    this.session.onMessage = complain;
    listenAlsoFor(this.session, {
      // Only a run that finished is timed.
      "eslint/status": ({ uri, validationTime }: { uri: string; validationTime?: number }) => {
        if (validationTime !== undefined) this.linted.add(toPath(uri));
      },
      "eslint/noLibrary": () => complain(NO_LIBRARY),
      "eslint/noConfig": ({ message }: { message: string }) => complain(message),
    });
  }

  override async whenLoaded(): Promise<undefined> {}

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.linted.delete(file);
    const diagnostics = await super.diagnose(file, errorsOnly, signal);
    if (diagnostics.length > 0 || !this.canPull(file) || this.linted.has(file)) return diagnostics;
    throw new ServerError("rejected", `did not lint the file: ${this.session.options.log.mask(this.complaint)}`);
  }
}

import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

export const GOPLS_COMMAND = "gopls.diagnose_files";
/** These open a web page, run tests or switch a display. */
const NOT_EDITS = /^(gopls\.doc|source\.(assembly|doc|freesymbols|splitPackage|test|toggleCompilerOptDetails)$)/;

/** gopls. Its requests wait for loading; its unasked publishes come in two phases under one version. */
export class GoplsDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly reportsLoadFailures = true;
  override readonly asksForSettings = true;
  override readonly symbolLimit = 100;
  override readonly omitsWarnings = true;
  private run: { changedAt: number; done: Promise<unknown> } | undefined;
  private readonly created = new Set<string>();

  override get method(): DiagnosticsMethod {
    return "gopls command";
  }

  override async whenLoaded(): Promise<undefined> {}

  override editsCode(kind: string): boolean {
    return !NOT_EDITS.test(kind);
  }

  override async beforeChanges(changes: FileChange[]): Promise<void> {
    for (const { file, type } of changes) if (type === "created" && file.endsWith(".go")) this.created.add(file);
  }

  /** A new package that nothing imports stays out of searches until one of its files is pulled. */
  override async whenIndexed(_file: string, signal?: AbortSignal): Promise<undefined> {
    for (const file of [...this.created]) {
      if (this.session.documents.get(file)) await this.diagnose(file, true, signal);
      this.created.delete(file);
    }
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session } = this;
    const { documents } = session;
    // The package of an open file is checked already, so pulling its other files beats a run over all packages.
    if (!errorsOnly || documents.files.some((open) => path.dirname(open) === path.dirname(file))) {
      if (!errorsOnly || documents.get(file)) this.open(file);
      return this.pull(file, signal).catch((error: Error) => {
        if (!error.message.includes("no package metadata")) throw error;
        // The compiler passes over such a file too, so no change elsewhere breaks it.
        if (errorsOnly) return [];
        throw new ServerError(
          "not_in_build",
          "builds no package with this file",
          "Check go.mod, or set GOFLAGS=-tags=… or GOOS.",
        );
      });
    }
    return this.fromWholeRun(file);
  }

  override async diagnoseConfiguration(file: string): Promise<Diagnostic[]> {
    return this.fromWholeRun(file);
  }

  private async fromWholeRun(file: string): Promise<Diagnostic[]> {
    const { session } = this;
    // One command diagnoses every package, and its publishes arrive before its reply.
    const { changedAt } = session.documents;
    if (this.run?.changedAt !== changedAt) {
      const params = { command: GOPLS_COMMAND, arguments: [{ Files: [toUri(file)] }] };
      this.run = { changedAt, done: session.request("workspace/executeCommand", params) };
      this.run.done.catch(() => {
        this.run = undefined;
      });
    }
    await this.run.done;
    return session.published.get(file)?.diagnostics ?? [];
  }
}

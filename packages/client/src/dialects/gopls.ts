import type { Diagnostic } from "vscode-languageserver-protocol";
import { toUri } from "../uri.js";
import { type DiagnosticsMethod, Dialect } from "./generic.js";

export const GOPLS_COMMAND = "gopls.diagnose_files";

/** gopls. Its requests wait for loading; its unasked publishes come in two phases under one version. */
export class GoplsDialect extends Dialect {
  override readonly symbolLimit = 100;
  private run: { changedAt: number; done: Promise<unknown> } | undefined;

  override get method(): DiagnosticsMethod {
    return "gopls command";
  }

  override async whenLoaded(): Promise<undefined> {}

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { session } = this;
    if (!errorsOnly || session.documents.get(file)) {
      this.open(file);
      return this.pull(file, signal);
    }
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

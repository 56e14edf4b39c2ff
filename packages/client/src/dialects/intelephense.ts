import type { Diagnostic } from "vscode-languageserver-protocol";
import { toUri } from "../transport/uri.js";
import { GenericDialect } from "./generic.js";

/** Intelephense. It parses a changed file only when it needs to, and may check the file's callers before that. */
export class IntelephenseDialect extends GenericDialect {
  private parsed: { changedAt: number; done: Promise<unknown> } | undefined;
  private texts = new Map<string, string | undefined>();

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.open(file);
    const { changedAt } = this.session.documents;
    if (this.parsed?.changedAt !== changedAt) this.parsed = { changedAt, done: this.parseChangedFiles() };
    await this.parsed.done;
    return super.diagnose(file, errorsOnly, signal);
  }

  /** Asking for an outline makes it parse. */
  private async parseChangedFiles(): Promise<void> {
    const { session } = this;
    const texts = new Map(session.documents.files.map((file) => [file, session.documents.get(file)?.text]));
    const changed = [...texts.keys()].filter((file) => texts.get(file) !== this.texts.get(file));
    try {
      await Promise.all(
        changed.map((file) => session.request("textDocument/documentSymbol", { textDocument: { uri: toUri(file) } })),
      );
      this.texts = texts;
    } catch (error) {
      this.parsed = undefined;
      throw error;
    }
  }
}

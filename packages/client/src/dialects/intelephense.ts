import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import { toPath, toUri } from "../transport/uri.js";
import { GenericDialect } from "./generic.js";

const TOO_LARGE = /(file:\S+) is (?:over the maximum file size|larger than the configured files\.maxSize)/;
const RAISE_LIMIT = 'Raise "intelephense.files.maxSize" in its settings.';

/** Intelephense. It parses a changed file only when it needs to, and may check the file's callers before that. */
export class IntelephenseDialect extends GenericDialect {
  private parsed: { changedAt: number; done: Promise<unknown> } | undefined;
  private texts = new Map<string, string | undefined>();
  /** The files that it passes over, which only its log tells. */
  private readonly tooLarge = new Set<string>();

  override async start(): Promise<void> {
    this.session.onMessage = (text) => {
      const uri = TOO_LARGE.exec(text)?.[1];
      if (uri) this.tooLarge.add(toPath(uri));
    };
  }

  override async whenIndexed(_file: string, _signal?: AbortSignal, word = ""): Promise<ServerError | undefined> {
    const { project } = this.session.options;
    const missed = [...this.tooLarge].find((file) => project.owns(file) && project.readOrEmpty(file).includes(word));
    return missed ? new ServerError("capped", `did not search ${missed}, which is too large`, RAISE_LIMIT) : undefined;
  }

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

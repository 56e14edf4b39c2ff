import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Session } from "../../session/session.js";
import { ServerError, seconds } from "../../transport/errors.js";
import { toUri } from "../../transport/uri.js";
import { TextWithoutPreamble } from "./preamble.js";
import type { Command } from "./translation-units.js";

const LOG_WAIT_MS = 500;
const LOGGED_CAUSE = /(?: error|Failed to prepare a compiler instance): (.*)/;

/** The text that clangd was last sent for a file, and what it found there. */
interface Parse {
  text: string;
  version: number;
  diagnostics: Diagnostic[];
}

/**
 * Has clangd parse files. Each parse opens its file afresh: after a mere change, clangd first publishes from the old
 * headers, under the new version.
 */
export class Parser {
  private readonly latest = new Map<string, Parse>();
  private readonly turns = new Map<string, Promise<unknown>>();
  /** What `inFull` found since the last change, by file and appendix. */
  private known = { changedAt: 0, findings: new Map<string, Diagnostic[]>() };

  /** `onParsed` hears of each file whose text on disk clangd has taken into its index. */
  constructor(
    private readonly session: Session,
    private readonly onParsed: (file: string, version: number) => void,
  ) {}

  /** Leaves the file open as it is written, ready for questions. */
  asWritten(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    return this.inTurn(file, () => this.parse(file, this.textOf(file), signal));
  }

  /** What the compiler would find in the file, with `appendix` at its end. */
  inFull(file: string, appendix: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    return this.inTurn(file, async () => {
      const whole = new TextWithoutPreamble(this.textOf(file) + appendix);
      const { changedAt } = this.session.documents;
      if (this.known.changedAt !== changedAt) this.known = { changedAt, findings: new Map() };
      const { findings } = this.known;
      const found = findings.get(file + appendix) ?? (await this.parse(file, whole.text, signal));
      // Nothing announces a change to a file that is not watched.
      if (this.session.options.project.isWatched(file)) findings.set(file + appendix, found);
      return found.map((diagnostic) => whole.restore(diagnostic));
    });
  }

  /** The same under another command than its `usual` one. */
  underCommand(file: string, command: Command, usual: Command, signal?: AbortSignal): Promise<Diagnostic[]> {
    return this.inTurn(file, async () => {
      const written = this.textOf(file);
      const whole = new TextWithoutPreamble(written);
      this.setCommand(file, command);
      try {
        const { diagnostics } = await this.reopen(file, whole.text, signal);
        await this.requireSyntaxTree(file, diagnostics, signal);
        return diagnostics.map((diagnostic) => whole.restore(diagnostic));
      } finally {
        this.setCommand(file, usual);
        // This also puts the file's usual uses back into the index.
        await this.parse(file, written, signal);
      }
    });
  }

  /** An open file would be parsed again at once. */
  private setCommand(file: string, command: Command): void {
    this.session.documents.close(file);
    const settings = { compilationDatabaseChanges: { [file]: command } };
    this.session.notify("workspace/didChangeConfiguration", { settings });
  }

  private inTurn<T>(file: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.turns.get(file) ?? Promise.resolve()).then(work, work);
    this.turns.set(file, turn);
    return turn;
  }

  private textOf(file: string): string {
    const { documents, options } = this.session;
    const isKnown = documents.get(file) !== undefined || documents.overlay.has(file);
    const text = isKnown ? documents.open(file)?.text : options.project.read(file);
    if (text === undefined) throw new ServerError("rejected", "was asked about a file that has just been removed");
    return text;
  }

  private async parse(file: string, text: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { documents } = this.session;
    const last = this.latest.get(file);
    const isCurrent = last?.version === documents.get(file)?.version && (last?.version ?? 0) > documents.changedAt;
    if (last?.text === text && isCurrent) return last.diagnostics;
    const parse = await this.reopen(file, text, signal);
    await this.requireSyntaxTree(file, parse.diagnostics, signal);
    for (const other of this.latest.keys()) if (!documents.get(other)) this.latest.delete(other);
    this.latest.set(file, parse);
    if (documents.overlay.size === 0) this.onParsed(file, parse.version);
    return parse.diagnostics;
  }

  private async reopen(file: string, text: string, signal?: AbortSignal): Promise<Parse> {
    const { documents, published, options } = this.session;
    const deadline = Date.now() + options.timeouts.request;
    while (Date.now() < deadline) {
      const written = this.textOf(file);
      documents.close(file);
      // For everybody else, the document holds the text as it is written.
      const { version } = Object.assign(documents.send(file, text), { text: written });
      const answer = (): Diagnostic[] | undefined =>
        published.get(file)?.version === version ? published.get(file)?.diagnostics : undefined;
      // Another request may close the file meanwhile, and then no answer comes.
      const isOver = (): boolean => answer() !== undefined || documents.get(file)?.version !== version;
      await this.session.until(isOver, deadline - Date.now(), signal);
      const diagnostics = answer();
      if (diagnostics) return { text, version, diagnostics };
    }
    throw new ServerError("timeout", `is still parsing after ${seconds(options.timeouts.request)}`);
  }

  /** Where it cannot even start the compiler, as for a target that it does not know, it publishes no error in the text. */
  private async requireSyntaxTree(file: string, found: Diagnostic[], signal?: AbortSignal): Promise<void> {
    if (found.some(({ range: { end } }) => end.line + end.character > 0)) return;
    const { session } = this;
    try {
      await session.request("textDocument/documentLink", { textDocument: { uri: toUri(file) } }, signal);
    } catch (error) {
      if (!(error instanceof ServerError) || error.kind !== "rejected") throw error;
      if (!error.message.includes("invalid AST")) return;
      const logged = (): string | undefined => LOGGED_CAUSE.exec(session.process.stderrTail)?.[1];
      await session.until(() => found.length > 0 || logged() !== undefined, LOG_WAIT_MS, signal);
      const cause = found[0]?.message ?? logged() ?? "invalid AST";
      const remedy = "Correct the compile command, or take the flag out with CompileFlags.Remove in a .clangd file.";
      throw new ServerError("build_failed", `cannot parse with this compile command: ${cause}`, remedy);
    }
  }
}

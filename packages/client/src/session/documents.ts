import type { Range } from "vscode-languageserver-protocol";
import { toUri } from "../transport/uri.js";
import type { Capabilities } from "./capabilities.js";
import type { Project } from "./project.js";

export interface OpenDocument {
  text: string;
  version: number;
}

type Notify = (method: string, params: object) => void;

/** Characters that end a line for some servers and not for others, so that no range is safe in a text that has one. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python's servers end a line at these.
const DISPUTED_LINE_END = /\r(?!\n)|[\v\f\x1c-\x1e\x85\u2028\u2029]/;

/** The documents open in one server, least recently used first. */
export class Documents {
  /** Rises with everything that we tell the server. Versions are taken from it, so none is ever used twice. */
  clock = 0;
  /** The clock at the last change of content, after which any earlier diagnostics may be out of date. */
  changedAt = 0;
  /** Text that stands in for the disk. */
  overlay: ReadonlyMap<string, string> = new Map();
  private readonly opened = new Map<string, OpenDocument>();

  constructor(
    private readonly project: Project,
    private readonly capabilities: Pick<Capabilities, "sync">,
    private readonly notify: Notify,
  ) {}

  get(file: string): OpenDocument | undefined {
    return this.opened.get(file);
  }

  get files(): string[] {
    return [...this.opened.keys()];
  }

  /** Makes sure that the server has the file's current text. Returns undefined if the file is gone. */
  open(file: string): OpenDocument | undefined {
    const text = this.overlay.get(file) ?? this.project.read(file);
    const known = this.opened.get(file);
    if (text === undefined) {
      this.close(file);
      return undefined;
    }
    // pyright checks a file's importers again for a change, but not for an opening with a text that is new to it.
    if (!known && this.overlay.has(file)) this.send(file, this.project.readOrEmpty(file));
    const differs = known ? known.text !== text : this.overlay.has(file);
    if (differs) this.markChanged();
    const document = known && !differs ? known : this.send(file, text);
    this.opened.delete(file);
    this.opened.set(file, document);
    return document;
  }

  /** Sends `text` under a new version, even if the server has it already. */
  send(file: string, text: string): OpenDocument {
    const known = this.opened.get(file);
    const document = known ? this.replace(file, known.text, text) : this.sendOpen(file, text);
    this.opened.set(file, document);
    return document;
  }

  close(file: string): void {
    if (this.opened.delete(file)) this.sendClose(file);
  }

  /** Closes the least recently used documents until `keep` are left. */
  trim(keep: number): void {
    if (this.opened.size <= keep) return;
    const closable = this.files.filter((file) => !this.overlay.has(file));
    for (const file of closable.slice(0, this.opened.size - keep)) this.close(file);
  }

  markChanged(): void {
    this.changedAt = ++this.clock;
  }

  private sendOpen(file: string, text: string): OpenDocument {
    const { opens, changes } = this.capabilities.sync;
    if (!opens && changes !== "none") return this.sendChange(file, text);
    const version = ++this.clock;
    const languageId = this.project.languageOf(file) ?? "plaintext";
    if (opens) this.notify("textDocument/didOpen", { textDocument: { uri: toUri(file), version, languageId, text } });
    return { text, version };
  }

  private sendChange(file: string, text: string, range?: Range): OpenDocument {
    const textDocument = { uri: toUri(file), version: ++this.clock };
    this.notify("textDocument/didChange", { textDocument, contentChanges: [{ range, text }] });
    return { text, version: textDocument.version };
  }

  private sendClose(file: string): void {
    if (this.capabilities.sync.opens) this.notify("textDocument/didClose", { textDocument: { uri: toUri(file) } });
  }

  /** Replaces an open document's text, in the form that the server announced. */
  private replace(file: string, old: string, text: string): OpenDocument {
    const { opens, changes } = this.capabilities.sync;
    if (changes === "full") return this.sendChange(file, text);
    if (changes === "incremental" && !(opens && DISPUTED_LINE_END.test(old)))
      return this.sendChange(file, text, wholeRangeOf(old));
    this.sendClose(file);
    if (changes === "none") return this.sendOpen(file, text);
    this.sendOpen(file, "");
    return this.sendChange(file, text, wholeRangeOf(""));
  }
}

function wholeRangeOf(text: string): Range {
  const lines = text.split("\n");
  return { start: { line: 0, character: 0 }, end: { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 } };
}

import { toUri } from "../transport/uri.js";
import type { Project } from "./project.js";

export interface OpenDocument {
  text: string;
  version: number;
}

type Notify = (method: string, params: object) => void;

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
    const document = { text, version: ++this.clock };
    const textDocument = { uri: toUri(file), version: document.version };
    if (this.opened.has(file)) {
      this.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    } else {
      const languageId = this.project.languageOf(file) ?? "plaintext";
      this.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, text } });
    }
    this.opened.set(file, document);
    return document;
  }

  close(file: string): void {
    if (this.opened.delete(file)) this.notify("textDocument/didClose", { textDocument: { uri: toUri(file) } });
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
}

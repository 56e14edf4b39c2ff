import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import { GenericDialect } from "./generic.js";

export const SVELTE_COMMAND = "extract_to_svelte_component";

/** svelte-language-server. Other files see a component's new text a second late, unless it is asked about first. */
export class SvelteDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  /** It ignores the deletion of an open component, and keeps an old text of one that comes back. */
  override readonly maxDeletions = 0;
  /** It registers its watchers after the handshake, and never reads a script again unless it is told to. */
  protected override readonly watchesEverything = true;
  private readonly translated = new Map<string, { version: number; done: Promise<unknown> }>();
  private isOverSizeLimit = false;

  override async start(): Promise<void> {
    this.session.onMessage = (text) => {
      this.isOverSizeLimit ||= text.startsWith("Svelte language server detected a large amount");
    };
  }

  override mustOpen(): boolean {
    return true;
  }

  override async whenLoaded(_file: string, _signal?: AbortSignal): Promise<undefined> {
    const { documents } = this.session;
    for (const file of this.translated.keys()) if (!documents.get(file)) this.translated.delete(file);
    await Promise.all(documents.files.map((file) => this.translate(file)));
  }

  override async whenIndexed(): Promise<ServerError | undefined> {
    return this.sizeLimitFault();
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const diagnostics = await super.diagnose(file, errorsOnly, signal);
    const fault = this.sizeLimitFault();
    if (fault) throw fault;
    return diagnostics;
  }

  /** Folding is the cheapest request that has it translate the present text to TypeScript. */
  private translate(file: string): Promise<unknown> {
    const version = this.session.documents.get(file)?.version ?? 0;
    const known = this.translated.get(file);
    if (known?.version === version) return known.done;
    const done = this.session.request("textDocument/foldingRange", { textDocument: { uri: toUri(file) } });
    this.translated.set(file, { version, done });
    done.catch(() => this.translated.delete(file));
    return done;
  }

  private sizeLimitFault(): ServerError | undefined {
    if (!this.isOverSizeLimit) return undefined;
    const remedy = 'Set "disableSizeLimit" in tsconfig.json, or exclude what is not source.';
    return new ServerError("capped", "sees only open files in a project with over 20 MiB of JavaScript", remedy);
  }
}

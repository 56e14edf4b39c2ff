import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

const INDEX_TOKEN = "backgroundIndexProgress";
const INDEX_START_MS = 3000;

/** clangd. Its index needs compile commands, and follows changes only in open files. */
export class ClangdDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  /** Each open file holds its parsed headers in memory. */
  override readonly maxOpen = 48;
  override readonly batchSize = 4;
  override readonly symbolLimit = 100;
  private hasBegunIndexing = false;
  /** For each file, the version that it was last opened afresh with. */
  private readonly rebuilt = new Map<string, number>();

  override get method(): DiagnosticsMethod {
    return "versioned publish";
  }

  override async start(): Promise<void> {
    this.session.progress.onBegin = (token) => {
      this.hasBegunIndexing ||= token === INDEX_TOKEN;
    };
  }

  override mustOpen(): boolean {
    return true;
  }

  override saved(): void {}

  /** A definition in another file comes from the index too. */
  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    await this.diagnose(file, true, signal);
    if (!this.hasCompileCommands(file)) return undefined;
    this.hasBegunIndexing = await this.session.until(() => this.hasBegunIndexing, INDEX_START_MS, signal);
    return this.whenIdle(signal);
  }

  override async whenIndexed(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    await Promise.all(this.session.documents.files.map((open) => this.diagnose(open, true, signal)));
    if (this.hasCompileCommands(file) && this.hasBegunIndexing) return undefined;
    return new ServerError(
      "not_in_build",
      "has no index, so it searched open files only",
      "Generate a compile_commands.json.",
    );
  }

  /** After an edit that touches includes, it first publishes from the old headers. Opening afresh avoids that. */
  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { documents } = this.session;
    const wasOpen = documents.get(file) !== undefined;
    const { text, version } = this.open(file);
    if (!wasOpen) {
      this.rebuilt.set(file, version);
    } else if (this.rebuilt.get(file) !== version || version < documents.changedAt) {
      documents.close(file);
      this.rebuilt.set(file, documents.send(file, text).version);
    }
    // Closing publishes an empty list with no version.
    const gap = await this.waitForLoading(() => this.currentPublish(file)?.version !== undefined, signal);
    if (gap) throw gap;
    return this.currentPublish(file)?.diagnostics ?? [];
  }

  private hasCompileCommands(file: string): boolean {
    if (
      this.hasBegunIndexing ||
      this.session.options.command.args.some((arg) => arg.includes("compile-commands-dir"))
    ) {
      return true;
    }
    const folder = path.dirname(file);
    const isHere = ["", "build"].some((sub) =>
      this.session.options.project.exists(path.join(folder, sub, "compile_commands.json")),
    );
    return isHere || (folder !== file && this.hasCompileCommands(folder));
  }
}

import path from "node:path";
import type {
  Diagnostic,
  DiagnosticSeverity,
  Range,
  SymbolInformation,
  SymbolKind,
} from "vscode-languageserver-protocol";
import { listenAlsoFor } from "../session/incoming.js";
import type { FileChange } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { TypeScriptDialect } from "./typescript.js";

export const TSSERVER_COMMAND = "typescript.tsserverRequest";

const STANDARD_CONFIG = /[\\/][tj]sconfig\.json$/;
const SEVERITIES: Record<string, DiagnosticSeverity> = { error: 1, warning: 2, message: 3, suggestion: 4 };
const SYMBOL_KINDS: Record<string, SymbolKind> = {
  module: 2,
  class: 5,
  "local class": 5,
  type: 5,
  method: 6,
  property: 7,
  getter: 7,
  setter: 7,
  constructor: 9 as const,
  enum: 10,
  interface: 11,
  function: 12,
  "local function": 12,
  const: 14,
  "enum member": 22,
};

/** A range as tsserver gives it, counted from 1. */
export type Span = Record<"start" | "end", { line: number; offset: number }>;
type TsDiagnostic = Span & { text: string; code?: number; category: string; source?: string };
type NavigationItem = Span & { name: string; kind: string; file: string; containerName?: string };

/** typescript-language-server, which passes requests through to tsserver. Its own publishes come late, or never. */
export class TsserverDialect extends TypeScriptDialect {
  override readonly reportsLoadFailures = true;
  override readonly symbolLimit = undefined;
  override readonly maxDeletions = 24;
  protected override readonly watchesEverything = false;
  private hasLoaded = false;
  private loadedConfigs = "";

  override get method(): DiagnosticsMethod {
    return "tsserver request";
  }

  override async start(): Promise<void> {
    // After a refactoring it offers to rename what it made, and fails the command if that is refused.
    listenAlsoFor(this.session, { "_typescript.rename": () => null });
    // By default tsserver learns of a new file a second late.
    await this.ask("configure", { watchOptions: { synchronousWatchDirectory: true } });
  }

  override mustOpen(): boolean {
    return true;
  }

  override async beforeChanges(changes: FileChange[]): Promise<void> {
    if (changes.every(({ type }) => type === "changed")) return;
    // On Linux its watcher's events are queued before this request is; elsewhere they can trail by any time.
    await this.ask(process.platform === "linux" ? "status" : "reloadProjects", {});
    // Closing a file makes tsserver look for it on disk at once.
    for (const { file } of changes.filter(({ type }) => type === "deleted")) {
      if (!this.session.options.project.languageOf(file) || this.session.documents.get(file)) continue;
      this.session.documents.send(file, "");
      this.session.documents.close(file);
    }
  }

  /** While the project loads, a second tsserver may answer from the open file alone. */
  override async whenLoaded(file: string, signal?: AbortSignal): Promise<undefined> {
    if (!this.hasLoaded) await this.ask("projectInfo", { file, needFileNameList: false }, signal);
    this.hasLoaded = true;
  }

  /** With tsserver dead, the wrapper lives on and answers everything with nothing. */
  override async confirmAlive(signal?: AbortSignal): Promise<void> {
    await this.ask("status", {}, signal);
  }

  /** The wrapper's own search covers one project and drops container names. */
  override async workspaceSymbols(query: string, signal?: AbortSignal): Promise<SymbolInformation[]> {
    const items = await this.ask<NavigationItem[]>("navto", { searchValue: query }, signal);
    return items
      .filter(({ kind }) => kind !== "alias")
      .map((item) => ({
        name: item.name,
        kind: SYMBOL_KINDS[item.kind] ?? 13,
        containerName: item.containerName,
        location: { uri: toUri(item.file), range: rangeOf(item) },
      }));
  }

  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    // Each open file costs background work after every edit, so files that a loaded project holds stay closed.
    if (this.hasLoaded && !this.session.documents.get(file) && !this.session.documents.overlay.has(file)) {
      try {
        return await this.diagnoseLoaded(file, signal);
      } catch (error) {
        if (!(error instanceof ServerError && error.kind === "rejected")) throw error;
      }
    }
    this.open(file);
    const diagnostics = await this.diagnoseLoaded(file, signal);
    this.hasLoaded = true;
    return diagnostics;
  }

  /** Sends a request to tsserver itself. Undefined if the wrapper got no response to it. */
  async passThrough<T>(command: string, args: object, signal?: AbortSignal): Promise<{ body: T } | undefined> {
    const params = { command: TSSERVER_COMMAND, arguments: [command, args] };
    const reply = await this.session.request<{ type: string; body: T } | null>(
      "workspace/executeCommand",
      params,
      signal,
    );
    return reply?.type === "response" ? reply : undefined;
  }

  /** Faults with no place, such as a missing base, are shown on the first line. */
  override async diagnoseConfiguration(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const [member] = this.builds.members.get(file) ?? [];
    if (!member) return [];
    this.open(member);
    const placed = await this.ask<TsDiagnostic[]>("semanticDiagnosticsSync", { file, projectFileName: file }, signal);
    const unplaced = await this.ask<{ message: string; code: number; category: string }[]>(
      "compilerOptionsDiagnostics-full",
      { projectFileName: file },
      signal,
    );
    const start = { line: 1, offset: 1 };
    return [...placed, ...unplaced.map((fault) => ({ ...fault, text: fault.message, start, end: start }))].map(
      diagnosticOf,
    );
  }

  protected override async loadProjects(signal?: AbortSignal): Promise<string[]> {
    // An open file costs background work, but a configuration can be loaded by name only if it has a standard one.
    const all = [...this.builds.members];
    const rootFiles = all.filter(([config]) => STANDARD_CONFIG.test(config)).map(([fileName]) => ({ fileName }));
    const configs = JSON.stringify(rootFiles);
    if (rootFiles.length > 0 && configs !== this.loadedConfigs) {
      const projectFileName = path.join(this.session.options.root, "lsphost");
      await this.ask("openExternalProject", { projectFileName, rootFiles, options: {} }, signal);
      this.loadedConfigs = configs;
    }
    return all.flatMap(([config, files]) => (STANDARD_CONFIG.test(config) ? [] : files.slice(0, 1)));
  }

  private async diagnoseLoaded(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const commands = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"];
    const found = await Promise.all(commands.map((command) => this.ask<TsDiagnostic[]>(command, { file }, signal)));
    return found.flat().map(diagnosticOf);
  }

  private async ask<T>(command: string, args: object, signal?: AbortSignal): Promise<T> {
    const reply = await this.passThrough<T>(command, args, signal);
    if (reply) return reply.body;
    throw this.session.abort(new ServerError("exited", "lost its tsserver process"));
  }
}

export function rangeOf({ start, end }: Span): Range {
  return {
    start: { line: start.line - 1, character: start.offset - 1 },
    end: { line: end.line - 1, character: end.offset - 1 },
  };
}

function diagnosticOf(diagnostic: TsDiagnostic): Diagnostic {
  return {
    range: rangeOf(diagnostic),
    severity: SEVERITIES[diagnostic.category] ?? 1,
    message: diagnostic.text,
    code: diagnostic.code,
    source: diagnostic.source ?? "typescript",
  };
}

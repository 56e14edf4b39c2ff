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
import type { PlugAndPlay, TsserverSetup } from "./typescript-builds.js";
import { STANDARD_CONFIG, TypeScriptProjectsDialect } from "./typescript-projects.js";

export const TSSERVER_COMMAND = "typescript.tsserverRequest";

/** Past this many, the projects that were loaded only for diagnostics are dropped, least recently used first. */
const MAX_DIAGNOSED_PROJECTS = 32;
const NOT_IN_PROJECT = /Could not find source file|does not contain document|No Project/;
const EDITING_COMMAND = /^_typescript\.(applyRefactoring|applyFixAllCodeAction|organizeImports)$/;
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
export class TsserverDialect extends TypeScriptProjectsDialect {
  override readonly reportsLoadFailures = true;
  override readonly maxDeletions = 24;
  private hasLoaded = false;
  private hasPlugin = false;
  private diagnosing = 0;
  /** The projects that we hold open, least recently used first. */
  private readonly projects = new Map<string, Promise<unknown>>();
  private readonly searched = new Set<string>();

  override get method(): DiagnosticsMethod {
    return "tsserver request";
  }

  override async start(): Promise<void> {
    // After a refactoring it offers to rename what it made, and fails the command if that is refused.
    listenAlsoFor(this.session, { "_typescript.rename": () => null });
    // By default tsserver learns of a new file a second late.
    await this.ask("configure", { watchOptions: { synchronousWatchDirectory: true } });
    this.hasPlugin = await this.startPlugin();
    await super.start();
  }

  override onlyAsksForEdits(command: string): boolean {
    return EDITING_COMMAND.test(command);
  }

  override mustOpen(): boolean {
    return true;
  }

  override async beforeChanges(changes: FileChange[]): Promise<void> {
    if (changes.every(({ type }) => type === "changed")) return;
    // On Linux its watcher's events are queued before this request is; elsewhere they can trail by any time.
    await (process.platform === "linux" ? this.ask("status", {}) : this.reloadProjects());
    // Closing a file makes tsserver look for it on disk at once.
    for (const { file } of changes.filter(({ type }) => type === "deleted")) {
      if (!this.session.options.project.languageOf(file) || this.session.documents.get(file)) continue;
      this.session.documents.send(file, "");
      this.session.documents.close(file);
    }
  }

  /** While the project loads, a second tsserver may answer from the open file alone. */
  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    await super.whenLoaded(file, signal);
    if (!this.hasLoaded) await this.ask("projectInfo", { file, needFileNameList: false }, signal);
    this.hasLoaded = true;
    return this.unreadPackages();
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

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const gap = this.unreadPackages();
    if (gap) throw gap;
    if (this.diagnosing++ === 0) this.dropIdleProjects();
    try {
      return await super.diagnose(file, errorsOnly, signal);
    } finally {
      this.diagnosing--;
    }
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

  protected override async showStandIns(texts: ReadonlyMap<string, string>): Promise<void> {
    if (!this.hasPlugin) return;
    await this.setUp([...texts]);
    if (this.projects.size > 0 || this.session.documents.files.length > 0) await this.reloadProjects();
  }

  protected override async load(config: string): Promise<void> {
    this.searched.add(config);
    await this.hold(config);
  }

  protected override async diagnoseIn(config: string, file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { documents } = this.session;
    await this.hold(config);
    // Each open file costs background work after every edit, so files that a project holds stay closed.
    if (documents.get(file) || documents.overlay.has(file)) this.open(file);
    try {
      return await this.diagnoseLoaded({ file, projectFileName: config }, signal);
    } catch (error) {
      // The project does not hold it after all, as a.js beside a.ts.
      if (!(error instanceof ServerError && NOT_IN_PROJECT.test(error.message))) throw error;
      return this.diagnoseByDefault(file, signal);
    }
  }

  protected override diagnoseByDefault(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.open(file);
    return this.diagnoseLoaded({ file }, signal);
  }

  /** Faults with no place, such as a missing base, are shown on the first line. */
  protected override async faultsOf(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    await this.hold(file);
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

  /** tsserver loads plugins with its first project, and ours must be there before any configuration is read. */
  private async startPlugin(): Promise<boolean> {
    const projectFileName = path.join(this.session.options.root, "lsphost");
    const project = {
      projectFileName,
      rootFiles: [],
      options: { noLib: true, types: [] },
      typeAcquisition: { enable: false },
    };
    await this.ask("openExternalProject", project);
    await this.ask("closeExternalProject", { projectFileName });
    try {
      await this.setUp([]);
      return true;
    } catch (error) {
      if (error instanceof ServerError && error.kind === "rejected") return false;
      throw error;
    }
  }

  private async setUp(standIns: TsserverSetup["standIns"]): Promise<void> {
    const setup: TsserverSetup = { standIns };
    if (this.plugAndPlay?.mayRun) {
      const { root, project } = this.session.options;
      const manifest = this.plugAndPlay.manifestParts.join(path.sep);
      const isAtRoot = project.exists(path.join(root, path.basename(manifest)));
      setup.plugAndPlay = { manifest, root: isAtRoot ? root : path.dirname(manifest) };
    }
    await this.ask("lsphost/setup", setup);
  }

  private get plugAndPlay(): PlugAndPlay | undefined {
    return (this.session.options.initializationOptions as { plugAndPlay?: PlugAndPlay } | undefined)?.plugAndPlay;
  }

  /** Why the server cannot see the packages that the project imports, if it cannot. */
  private unreadPackages(): ServerError | undefined {
    if (this.plugAndPlay?.mayRun === false) {
      const cause =
        "finds Yarn's packages by running .pnp.cjs, which is the project's code, and this project is not trusted";
      return new ServerError("not_trusted", cause, "To allow that: lsphost trust");
    }
    if (this.hasPlugin || !(this.plugAndPlay || this.hasStandIns)) return undefined;
    const remedy = "Start it as typescript-language-server, with TypeScript 4.4 or later.";
    return new ServerError(
      "build_failed",
      "runs without lsphost's plugin, and cannot follow this project's packages",
      remedy,
    );
  }

  /** An open file costs background work, so a project is held by the name of its configuration. */
  private hold(config: string): Promise<unknown> {
    const held = this.projects.get(config) ?? this.openProject(config);
    this.projects.delete(config);
    this.projects.set(config, held);
    return held;
  }

  private async openProject(config: string): Promise<void> {
    const fileName = STANDARD_CONFIG.test(config) ? config : path.join(config, "tsconfig.json");
    try {
      if (fileName === config || this.hasPlugin) {
        await this.ask("openExternalProject", {
          projectFileName: holderOf(config),
          rootFiles: [{ fileName }],
          options: {},
        });
      } else {
        for (const member of this.builds.members.get(config)?.slice(0, 1) ?? []) this.open(member);
      }
    } catch (error) {
      this.projects.delete(config);
      throw error;
    }
  }

  private dropIdleProjects(): void {
    const idle = [...this.projects.keys()].filter((config) => !this.searched.has(config));
    for (const config of idle.slice(0, -MAX_DIAGNOSED_PROJECTS)) {
      this.projects.delete(config);
      this.ask("closeExternalProject", { projectFileName: holderOf(config) }).catch(() => {});
    }
  }

  /** TypeScript 5.5 and older never answer this request, so the one after it says when it is done. */
  private async reloadProjects(): Promise<void> {
    const params = { command: TSSERVER_COMMAND, arguments: ["reloadProjects", {}, { expectsResult: false }] };
    await this.session.request("workspace/executeCommand", params);
    await this.ask("status", {});
  }

  private async diagnoseLoaded(
    args: { file: string; projectFileName?: string },
    signal?: AbortSignal,
  ): Promise<Diagnostic[]> {
    const commands = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"];
    const found = await Promise.all(commands.map((command) => this.ask<TsDiagnostic[]>(command, args, signal)));
    return found.flat().map(diagnosticOf);
  }

  private async ask<T>(command: string, args: object, signal?: AbortSignal): Promise<T> {
    const reply = await this.passThrough<T>(command, args, signal);
    if (reply) return reply.body;
    throw this.session.abort(new ServerError("exited", "lost its tsserver process"));
  }
}

function holderOf(config: string): string {
  return `${config}.lsphost`;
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

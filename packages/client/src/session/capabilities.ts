import path from "node:path";
import picomatch from "picomatch";
import type {
  ClientCapabilities,
  DidChangeWatchedFilesRegistrationOptions,
  DocumentFilter,
  GlobPattern,
  Registration,
  ServerCapabilities,
  TextDocumentSyncOptions,
} from "vscode-languageserver-protocol";
import { toPath } from "../transport/uri.js";
import type { Project } from "./project.js";

const upTo = (last: number): never[] => Array.from({ length: last }, (_, index) => (index + 1) as never);
const dynamic = { dynamicRegistration: true };
const links = { ...dynamic, linkSupport: true };
const symbolKind = { valueSet: upTo(26) };

const PROVIDERS = {
  "textDocument/codeAction": "codeActionProvider",
  "textDocument/completion": "completionProvider",
  "textDocument/definition": "definitionProvider",
  "textDocument/diagnostic": "diagnosticProvider",
  "textDocument/documentSymbol": "documentSymbolProvider",
  "textDocument/formatting": "documentFormattingProvider",
  "textDocument/hover": "hoverProvider",
  "textDocument/implementation": "implementationProvider",
  "textDocument/prepareCallHierarchy": "callHierarchyProvider",
  "textDocument/references": "referencesProvider",
  "textDocument/rename": "renameProvider",
  "textDocument/typeDefinition": "typeDefinitionProvider",
  "workspace/executeCommand": "executeCommandProvider",
  "workspace/symbol": "workspaceSymbolProvider",
} as const;

export const CLIENT_CAPABILITIES: ClientCapabilities = {
  general: {
    positionEncodings: ["utf-16"],
    staleRequestSupport: {
      cancel: true,
      retryOnContentModified: Object.keys(PROVIDERS).filter((method) => method !== "workspace/executeCommand"),
    },
  },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    applyEdit: true,
    workspaceEdit: {
      documentChanges: true,
      resourceOperations: ["create", "rename", "delete"],
      failureHandling: "transactional",
      normalizesLineEndings: true,
    },
    didChangeConfiguration: dynamic,
    didChangeWatchedFiles: { ...dynamic, relativePatternSupport: true },
    executeCommand: dynamic,
    symbol: { ...dynamic, symbolKind },
  },
  textDocument: {
    synchronization: { didSave: true },
    publishDiagnostics: {
      versionSupport: true,
      relatedInformation: true,
      tagSupport: { valueSet: [1, 2] },
      dataSupport: true,
    },
    diagnostic: { ...dynamic, dataSupport: true, tagSupport: { valueSet: [1, 2] } },
    hover: { ...dynamic, contentFormat: ["markdown", "plaintext"] },
    definition: links,
    typeDefinition: links,
    implementation: links,
    references: dynamic,
    callHierarchy: dynamic,
    documentSymbol: { ...dynamic, hierarchicalDocumentSymbolSupport: true, symbolKind },
    completion: { ...dynamic, completionItemKind: { valueSet: upTo(25) } },
    formatting: dynamic,
    rename: { ...dynamic, prepareSupport: true },
    codeAction: {
      ...dynamic,
      dataSupport: true,
      disabledSupport: true,
      isPreferredSupport: true,
      resolveSupport: { properties: ["edit"] },
      codeActionLiteralSupport: { codeActionKind: { valueSet: ["", "quickfix", "refactor", "source"] } },
    },
  },
  experimental: { serverStatusNotification: true },
};

export type Feature = keyof typeof PROVIDERS;

/** The options that any provider may have. */
interface Provider {
  id?: string;
  documentSelector?: (string | DocumentFilter)[] | null;
}

/** How a server wants to be told of a document's text. */
export interface Sync {
  opens: boolean;
  changes: "none" | "full" | "incremental";
}

const SYNC_KINDS = ["none", "full", "incremental"] as const;

/** What a server can do, whether it said so at start-up or registered it later. */
export class Capabilities {
  announced: ServerCapabilities = {};
  private readonly registered = new Map<string, Registration>();
  private readonly withdrawn = new Set<string | undefined>();
  private readonly filterPatterns = new WeakMap<DocumentFilter, (file: string) => boolean>();
  private watchers: ((file: string) => boolean)[] | undefined;

  constructor(
    private readonly root: string,
    private readonly project: Pick<Project, "languageOf">,
  ) {}

  register(registration: Registration): void {
    this.registered.set(registration.id, registration);
    this.watchers = undefined;
  }

  unregister(id: string): void {
    if (!this.registered.delete(id)) this.withdrawn.add(id);
    this.watchers = undefined;
  }

  supports(feature: Feature, file?: string): boolean {
    return this.providersOf(feature, file).length > 0;
  }

  /** The options of the feature's first provider; undefined if the server lacks the feature. */
  optionsOf<T extends object>(feature: Feature, file?: string): Partial<T> | undefined {
    return this.providersOf<T>(feature, file)[0];
  }

  /** The options of each provider of the feature, registered ones first. With `file`, of those that serve it. */
  providersOf<T extends object>(feature: Feature, file?: string): Partial<T>[] {
    const registered = this.registrationsOf(feature).map(({ registerOptions }) => registerOptions ?? true);
    return [...registered, this.announced[PROVIDERS[feature]]]
      .flatMap((options): (Partial<T> & Provider)[] => (options ? [options === true ? {} : options] : []))
      .filter(({ id }) => !this.withdrawn.has(id))
      .filter(({ documentSelector }) => !file || (documentSelector?.some((one) => this.selects(one, file)) ?? true));
  }

  hasCommand(command: string): boolean {
    const providers = this.providersOf<{ commands: string[] }>("workspace/executeCommand");
    return providers.some(({ commands }) => commands?.includes(command));
  }

  /** Servers that leave `openClose` out still expect to hear of openings, so only a plain refusal counts. */
  get sync(): Sync {
    const announced = this.announced.textDocumentSync;
    const { openClose, change }: TextDocumentSyncOptions =
      typeof announced === "number" ? { openClose: announced !== 0, change: announced } : (announced ?? {});
    const [registration] = this.registrationsOf("textDocument/didChange");
    return {
      opens: openClose !== false || this.registrationsOf("textDocument/didOpen").length > 0,
      changes: SYNC_KINDS[registration?.registerOptions?.syncKind ?? change ?? 0] ?? "full",
    };
  }

  watches(file: string): boolean {
    this.watchers ??= this.registrationsOf("workspace/didChangeWatchedFiles")
      .flatMap(({ registerOptions }) => (registerOptions as DidChangeWatchedFilesRegistrationOptions)?.watchers ?? [])
      .map(({ globPattern }) => this.matcherOf(globPattern));
    return this.watchers.some((matches) => matches(file));
  }

  private registrationsOf(method: string): Registration[] {
    return [...this.registered.values()].filter((registration) => registration.method === method);
  }

  private selects(filter: string | DocumentFilter, file: string): boolean {
    if (typeof filter === "string") return this.selects({ language: filter }, file);
    if ("notebook" in filter) return false;
    const { language, scheme, pattern } = filter;
    if (!["*", "file"].includes(scheme ?? "*")) return false;
    if (!["*", this.project.languageOf(file)].includes(language ?? "*")) return false;
    if (!pattern) return true;
    const matches = this.filterPatterns.get(filter) ?? this.matcherOf(pattern);
    this.filterPatterns.set(filter, matches);
    return matches(file);
  }

  private matcherOf(globPattern: GlobPattern): (file: string) => boolean {
    const { pattern, baseUri } = typeof globPattern === "string" ? { pattern: globPattern, baseUri: "" } : globPattern;
    const base = baseUri ? toPath(typeof baseUri === "string" ? baseUri : baseUri.uri) : this.root;
    // Servers paste the root into patterns unescaped, and may fold its case.
    const rootPrefix = `${this.root.replaceAll("\\", "/")}/`;
    const startsAtRoot = pattern.toLowerCase().startsWith(rootPrefix.toLowerCase());
    const matches = picomatch(startsAtRoot ? pattern.slice(rootPrefix.length) : pattern || "**", {
      dot: true,
      nocase: true,
    });
    return (file) => matches(path.relative(base, file).replaceAll("\\", "/")) || matches(file.replaceAll("\\", "/"));
  }
}

import path from "node:path";
import picomatch from "picomatch";
import type {
  ClientCapabilities,
  DidChangeWatchedFilesRegistrationOptions,
  FileSystemWatcher,
  Registration,
  ServerCapabilities,
} from "vscode-languageserver-protocol";
import { toPath } from "../transport/uri.js";

const upTo = (last: number): never[] => Array.from({ length: last }, (_, index) => (index + 1) as never);
const dynamic = { dynamicRegistration: true };
const links = { ...dynamic, linkSupport: true };
const symbolKind = { valueSet: upTo(26) };

export const CLIENT_CAPABILITIES: ClientCapabilities = {
  general: { positionEncodings: ["utf-16"] },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    applyEdit: true,
    workspaceEdit: {
      documentChanges: true,
      resourceOperations: ["create", "rename", "delete"],
      failureHandling: "transactional",
    },
    didChangeConfiguration: dynamic,
    didChangeWatchedFiles: { ...dynamic, relativePatternSupport: true },
    executeCommand: dynamic,
    symbol: { ...dynamic, symbolKind },
  },
  textDocument: {
    synchronization: { didSave: true },
    publishDiagnostics: { versionSupport: true, relatedInformation: true, tagSupport: { valueSet: [1, 2] } },
    diagnostic: dynamic,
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

export type Feature = keyof typeof PROVIDERS;

/** What a server can do, whether it said so at start-up or registered it later. */
export class Capabilities {
  announced: ServerCapabilities = {};
  private readonly registered = new Map<string, Registration>();
  private watchers: ((file: string) => boolean)[] | undefined;

  constructor(private readonly root: string) {}

  register(registration: Registration): void {
    this.registered.set(registration.id, registration);
    this.watchers = undefined;
  }

  unregister(id: string): void {
    this.registered.delete(id);
    this.watchers = undefined;
  }

  supports(feature: Feature): boolean {
    return this.optionsOf(feature) !== undefined;
  }

  /** The feature's options, which are empty if it has none; undefined if the server lacks the feature. */
  optionsOf<T extends object>(feature: Feature): Partial<T> | undefined {
    const [registration] = this.registrationsOf(feature);
    const options = registration ? (registration.registerOptions ?? true) : this.announced[PROVIDERS[feature]];
    return options === true ? {} : options || undefined;
  }

  hasCommand(command: string): boolean {
    return this.optionsOf<{ commands: string[] }>("workspace/executeCommand")?.commands?.includes(command) ?? false;
  }

  watches(file: string): boolean {
    this.watchers ??= this.registrationsOf("workspace/didChangeWatchedFiles")
      .flatMap(({ registerOptions }) => (registerOptions as DidChangeWatchedFilesRegistrationOptions)?.watchers ?? [])
      .map((watcher) => this.matcherOf(watcher));
    return this.watchers.some((matches) => matches(file));
  }

  private registrationsOf(method: string): Registration[] {
    return [...this.registered.values()].filter((registration) => registration.method === method);
  }

  private matcherOf({ globPattern }: FileSystemWatcher): (file: string) => boolean {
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

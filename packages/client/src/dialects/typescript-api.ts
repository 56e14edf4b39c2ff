import { connect } from "node:net";
import { createMessageConnection, type MessageConnection } from "vscode-jsonrpc/node";
import type { Diagnostic, DiagnosticSeverity } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Session } from "../session/session.js";
import { ServerError } from "../transport/errors.js";

/** By TypeScript's DiagnosticCategory. */
const SEVERITIES: DiagnosticSeverity[] = [2, 1, 4, 3];

interface ApiSnapshot {
  snapshot: number;
  projects: {
    handle: number;
    configFileName?: string;
    parsedCommandLine: { options?: { declaration?: boolean; composite?: boolean } };
  }[];
}

interface ApiDiagnostic {
  pos: number;
  end: number;
  code: number;
  category: number;
  text: string;
  messageChain?: ApiDiagnostic[];
}

/** The second channel of TypeScript 7's server. Unlike LSP, it can name the project that a question is about. */
export class TypeScriptApi {
  private connection: Promise<MessageConnection> | undefined;

  constructor(private readonly session: Session) {}

  /** Loads the project, and keeps it for LSP's requests too. */
  async load(config: string, signal?: AbortSignal): Promise<void> {
    const { snapshot } = await this.snapshot({ openProjects: [config] }, signal);
    await this.request("release", { snapshot }, signal);
  }

  async diagnose(config: string, file: string, text: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { snapshot, projects } = await this.snapshot({ openProjects: [config] }, signal);
    try {
      const project = projects.find(({ configFileName }) => configFileName === config.replaceAll("\\", "/"));
      if (!project) throw new ServerError("build_failed", `did not load ${config}`);
      const { declaration, composite } = project.parsedCommandLine.options ?? {};
      const kinds = ["Syntactic", "Semantic", ...(declaration || composite ? ["Declaration"] : [])];
      const params = { snapshot, project: project.handle, files: [file] };
      const found = await Promise.all(
        kinds.map((kind) => this.request<ApiDiagnostic[] | null>(`get${kind}Diagnostics`, params, signal)),
      );
      const document = TextDocument.create("", "", 0, text);
      return found.flatMap((list) => list ?? []).map((diagnostic) => diagnosticOf(diagnostic, document));
    } finally {
      await this.request("release", { snapshot });
    }
  }

  private async snapshot(changes: object, signal?: AbortSignal): Promise<ApiSnapshot> {
    // The two channels keep no order between them.
    await this.session.roundTrip(signal);
    return this.request("getCurrentLanguageServerSnapshot", { changes }, signal);
  }

  private async request<T>(method: string, params: object, signal?: AbortSignal): Promise<T> {
    this.connection ??= this.connect();
    const reply = (await this.connection).sendRequest<T>(method, params).catch((error: Error) => {
      throw new ServerError("rejected", `rejected ${method}: ${error.message}`, "TypeScript 7.1 is known to work.");
    });
    const { request: timeout } = this.session.options.timeouts;
    const done = new AbortController();
    const limit = this.session.until(() => false, timeout, AbortSignal.any([done.signal, ...(signal ? [signal] : [])]));
    try {
      return await Promise.race([
        reply,
        limit.then(() => Promise.reject(new ServerError("timeout", `did not answer ${method}`))),
      ]);
    } finally {
      done.abort();
    }
  }

  private async connect(): Promise<MessageConnection> {
    const { pipe } = await this.session.request<{ pipe: string }>("custom/initializeAPISession", {});
    // A broken socket means an exit, which the session reports.
    const socket = connect(pipe).on("error", () => {});
    const connection = createMessageConnection(socket, socket);
    connection.listen();
    void this.session.process.ended.then(() => socket.destroy());
    return connection;
  }
}

function diagnosticOf(diagnostic: ApiDiagnostic, document: TextDocument): Diagnostic {
  return {
    range: { start: document.positionAt(diagnostic.pos), end: document.positionAt(diagnostic.end) },
    severity: SEVERITIES[diagnostic.category] ?? 1,
    message: messageOf(diagnostic, 1),
    code: diagnostic.code,
    source: "ts",
  };
}

function messageOf({ text, messageChain = [] }: ApiDiagnostic, depth: number): string {
  return [text, ...messageChain.map((next) => "  ".repeat(depth) + messageOf(next, depth + 1))].join("\n");
}

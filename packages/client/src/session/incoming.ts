import path from "node:path";
import { ErrorCodes, type MessageConnection, ResponseError } from "vscode-jsonrpc/node";
import type * as lsp from "vscode-languageserver-protocol";
import { toPath, toUri } from "../transport/uri.js";
import type { ProgressValue } from "./progress.js";
import type { Session } from "./session.js";
import { allSections, sectionOf } from "./settings.js";

/** A publish that comes later than this after another has a cause of its own, such as the end of indexing. */
const MAX_INSTALMENT_GAP_MS = 3000;

type Handlers = Record<string, (params: never) => unknown>;

const extensions = new WeakMap<Session, Handlers>();

/** Lets a dialect handle the messages that only its server sends. */
export function listenAlsoFor(session: Session, handlers: Handlers): void {
  extensions.set(session, handlers);
}

/** Handles all that a server sends unasked. Several servers stall until their requests are answered. */
export function listenTo(connection: MessageConnection, session: Session, afterEach: () => void): void {
  const handlers: Handlers = { ...requestHandlers(session), ...reportHandlers(session) };
  const handlerOf = (method: string): Handlers[string] | undefined =>
    [handlers, extensions.get(session) ?? {}].find((known) => Object.hasOwn(known, method))?.[method];
  const handle = (method: string, params: unknown): unknown => {
    const result = handlerOf(method)?.(params as never);
    afterEach();
    return result ?? null;
  };
  connection.onNotification((method, params) => void handle(method, params));
  connection.onUnhandledProgress((params) => handle("$/progress", params));
  connection.onRequest((method, params) =>
    handlerOf(method) || method.endsWith("/refresh")
      ? handle(method, params)
      : new ResponseError(ErrorCodes.MethodNotFound, `lsphost does not handle ${method}`),
  );
}

/** What a server asks of its client. */
function requestHandlers(session: Session): Handlers {
  const { root, settings, log } = session.options;
  return {
    "workspace/configuration": ({ items }: lsp.ConfigurationParams) =>
      items.map(({ section }) => (section ? (sectionOf(settings, section) ?? null) : allSections(settings ?? {}))),
    "workspace/workspaceFolders": () => [{ uri: toUri(root), name: path.basename(root) }],
    "workspace/applyEdit": ({ edit }: lsp.ApplyWorkspaceEditParams) => {
      if (session.onApplyEdit) return session.onApplyEdit(edit);
      log.write("refused", "workspace/applyEdit: no action that edits files is running");
      return { applied: false, failureReason: "No action that edits files is running." };
    },
    "client/registerCapability": ({ registrations }: lsp.RegistrationParams) => {
      for (const registration of registrations) session.capabilities.register(registration);
    },
    // The protocol itself misspells this field.
    "client/unregisterCapability": ({ unregisterations }: lsp.UnregistrationParams) => {
      for (const { id } of unregisterations) session.capabilities.unregister(id);
    },
    "window/workDoneProgress/create": ({ token }: lsp.WorkDoneProgressCreateParams) => session.progress.create(token),
    "window/showDocument": () => ({ success: false }),
  };
}

/** What a server tells of its work. */
function reportHandlers(session: Session): Handlers {
  const record = ({ message }: lsp.LogMessageParams): void => {
    session.options.log.write("message", String(message));
    session.onMessage(String(message));
  };
  return {
    "window/showMessageRequest": (prompt: lsp.ShowMessageRequestParams) => {
      record(prompt);
      if (prompt.actions?.length) session.dismissedPrompt = session.options.log.mask(String(prompt.message));
    },
    "window/showMessage": record,
    "window/logMessage": record,
    "$/progress": ({ token, value }: { token: lsp.ProgressToken; value: ProgressValue }) =>
      session.progress.update(token, value),
    "experimental/serverStatus": (status: Session["status"]) => {
      session.status = status;
    },
    "textDocument/publishDiagnostics": (params: lsp.PublishDiagnosticsParams) => notePublish(session, params),
  };
}

function notePublish(session: Session, { uri, version, diagnostics }: lsp.PublishDiagnosticsParams): void {
  const { documents, published, options } = session;
  const file = toPath(uri);
  const earlier = published.get(file);
  const latest = {
    diagnostics: diagnostics ?? [],
    version: version ?? undefined,
    clock: documents.clock,
    time: Date.now(),
  };
  if (earlier?.diagnostics.length === 0 && earlier.clock === latest.clock && earlier.version === latest.version) {
    const gap = latest.time - earlier.time;
    if (gap <= MAX_INSTALMENT_GAP_MS) session.instalmentGapMs = Math.max(session.instalmentGapMs, gap);
  }
  // Nothing waits for an empty list about a closed source file. One about a configuration file says that it was read.
  if (diagnostics?.length || documents.get(file) || !options.project.languageOf(file)) published.set(file, latest);
  else published.delete(file);
}

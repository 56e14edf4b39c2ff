import type { Style } from "@lsphost/base";
import type { CallerChecks } from "../callers/caller-checks.js";
import type { Editor } from "../edits/editor.js";
import type { UndoHistory } from "../edits/undo-history.js";
import type { Request, Result } from "../model/types.js";
import type { Call } from "../servers/call.js";

/** What the library, the CLI and the MCP tools need to know to offer an action. */
export interface ActionInfo {
  name: string;
  summary: string;
  /** The request fields that it reads, besides `limit`. */
  inputs: (keyof Request)[];
  /** The inputs that the command line takes by position, in commander's notation. The rest are flags. */
  positional: string[];
  /** Arguments for a sample command line. */
  example: string;
  writes?: boolean;
  /** Its items are findings, and its result counts the `errors` among them. */
  reportsFindings?: boolean;
  /** It is about the servers and not the code: it starts one, or only lists them. */
  servers?: "starts" | "lists";
}

/** The parts of a workspace that keep state between requests. */
export interface Services {
  checks: CallerChecks;
  editor: Editor;
  undoHistory: UndoHistory;
}

export interface Action<R extends Result<unknown> = Result> extends ActionInfo {
  run(call: Call, request: Request, services: Services): Promise<R>;
  /** The lines for a result's items. Its reason and what `limit` cut are added for every action alike. */
  render(result: R, style: Style): string[];
  /** What to print when a complete result has no lines. */
  nothing: string;
  /** The result's own fields when no server could answer. */
  blank?: Omit<R, keyof Result>;
}

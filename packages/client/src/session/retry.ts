import type { ResponseError } from "vscode-jsonrpc/node";

const CONTENT_MODIFIED = -32801;
const SERVER_CANCELLED = -32802;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 800;

/** Whether the server asks for the request to be sent again, and that can neither do harm nor be in vain. */
export function isWorthRetrying(method: string, { code, data }: ResponseError<unknown>): boolean {
  // A command may have run in part.
  if (method === "workspace/executeCommand") return false;
  // What is to be resolved stays as stale as it was.
  if (code === CONTENT_MODIFIED) return !method.endsWith("/resolve");
  return code === SERVER_CANCELLED && (data as { retriggerRequest?: boolean } | undefined)?.retriggerRequest !== false;
}

export function pauseBeforeRetry(attempt: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS);
}

import { didYouMean, LsphostError, PLAIN, printable, type Style } from "@lsphost/base";
import { checkSchema } from "@lsphost/loader";
import { validateRequest } from "../generated/validators.js";
import type { Request, Result } from "../model/types.js";
import type { Action, ActionInfo } from "./action.js";
import { incomingCalls, outgoingCalls } from "./calls.js";
import { check } from "./check.js";
import { applyCodeAction, codeActions } from "./code-actions.js";
import { completion } from "./completion.js";
import { diagnostics } from "./diagnostics.js";
import { format } from "./format.js";
import { hover } from "./hover.js";
import { definition, implementation, references, typeDefinition } from "./locations.js";
import { rename } from "./rename.js";
import { status } from "./status.js";
import { symbols, workspaceSymbols } from "./symbols.js";
import { undo } from "./undo.js";
import { warm } from "./warm.js";

/** How many items text shows when the request sets no `limit`. */
export const TEXT_LIMIT = 100;

const TABLE: Action<Result<unknown>>[] = [
  check,
  diagnostics,
  definition,
  typeDefinition,
  references,
  implementation,
  hover,
  symbols,
  workspaceSymbols,
  incomingCalls,
  outgoingCalls,
  completion,
  codeActions,
  applyCodeAction,
  rename,
  format,
  undo,
  warm,
  status,
];

export const ACTIONS: readonly ActionInfo[] = TABLE;

/** The action that a request names. Throws if the request is not well formed. */
export function actionFor(request: Request): Action<Result<unknown>> {
  checkSchema(validateRequest, request, "the request", (_severity, _at, message, remedy) => {
    throw new LsphostError("bad_input", `${message} ${remedy}`);
  });
  const action = TABLE.find(({ name }) => name === request.action);
  if (action) return action;
  const names = TABLE.map(({ name }) => name);
  throw new LsphostError(
    "bad_input",
    `"${request.action}" is not an action. ${didYouMean(request.action, names) ?? `Choose from: ${names.join(", ")}.`}`,
  );
}

/** A result as the CLI prints it. */
export function renderResult(actionName: string, result: Result<unknown>, style: Style = PLAIN): string {
  const action = actionFor({ action: actionName });
  const lines = result.status === "unavailable" && result.items.length === 0 ? [] : action.render(result, style);
  // A diff is always whole.
  if (result.omitted && !("diff" in result))
    lines.push(style.faint(`… ${result.omitted} more; raise the limit to see them`));
  if (result.status !== "complete") lines.push(`${style.warning(result.status)}: ${printable(result.reason ?? "")}`);
  const notes = (result.notes ?? []).map((note) => `${style.warning("note")}: ${printable(note)}`);
  return [lines.join("\n") || action.nothing, ...notes].join("\n");
}

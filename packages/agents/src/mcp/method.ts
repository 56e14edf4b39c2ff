import { formatProblem, LsphostError, oneLine, printable } from "@lsphost/base";
import type { MethodContext } from "@lsphost/daemon";
import {
  ACTIONS,
  type ActionInfo,
  REQUEST_FIELDS,
  type Request,
  type Result,
  renderResult,
  TEXT_LIMIT,
} from "@lsphost/host";

export interface ToolRequest {
  /** Whether it came through the tool that may write. */
  writes: boolean;
  input: Record<string, unknown>;
  caller: string;
}

export interface ToolAnswer {
  text: string;
  isError?: boolean;
  /** What is wrong in the settings, one line each. */
  problems: string[];
  /** Set if the answer lacks something because the project is not trusted. */
  needsTrust?: { reason: string /** Whether asking again would lose nothing of this answer. */; isRepeatable: boolean };
}

/** The host's side of an MCP tool call. */
export async function answerTool({ writes, input, caller }: ToolRequest, context: MethodContext): Promise<ToolAnswer> {
  const { host, env, signal, onProgress, beforeWriting } = context;
  const offered = ACTIONS.filter((action) => Boolean(action.writes) === writes);
  const action = offered.find(({ name }) => name === input.action);
  const problems = (): string[] => host.problems.map((problem) => printable(formatProblem(problem)));
  try {
    if (!action) throw new LsphostError("bad_input", notOffered(input.action, offered));
    // Some models send null for each field that they do not use.
    const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
    const request: Request = { limit: TEXT_LIMIT, ...given, action: action.name };
    if (writes) await beforeWriting();
    const result = await host.run(request, { env, signal, onProgress, caller, undoesOnlyOwn: true, unattended: true });
    return {
      text: renderResult(action.name, result),
      problems: problems(),
      needsTrust: trustNeeded(action, request, result),
    };
  } catch (error) {
    if (!(error instanceof LsphostError)) throw error;
    const isAboutInput = error.code !== "refused" && error.code !== "limit";
    const advice = isAboutInput ? rightCall(action ?? offered.find(takesTarget), input) : "";
    return { text: printable(error.message) + advice, isError: true, problems: problems() };
  }
}

/** The host's side of the user's consent, given in the MCP client. */
export function answerTrust(_params: undefined, { host }: MethodContext): Promise<void> {
  return host.trust();
}

function trustNeeded({ writes }: ActionInfo, { since }: Request, result: Result<unknown>): ToolAnswer["needsTrust"] {
  const reason = result.gaps?.find(({ kind }) => kind === "not_trusted")?.detail;
  const isToldOnce = writes || since === "last";
  return reason ? { reason, isRepeatable: !isToldOnce || result.items.length === 0 } : undefined;
}

function takesTarget({ positional }: ActionInfo): boolean {
  return positional.includes("<target>");
}

/** A line that shows a right call, unless that is the very call that failed. */
function rightCall(action: ActionInfo | undefined, input: ToolRequest["input"]): string {
  const sample = action && sampleCall(action);
  return sample && sample !== JSON.stringify(input) ? `\nA right call looks like: ${sample}` : "";
}

function notOffered(name: unknown, offered: ActionInfo[]): string {
  const other = ACTIONS.find((action) => action.name === name);
  if (other) return `${other.name} is an action of the ${other.writes ? "lsp_edit" : "lsp"} tool.`;
  const fault = typeof name === "string" ? `"${oneLine(name)}" is not an action.` : '"action" must name an action.';
  return `${fault} Choose from: ${offered.map((action) => action.name).join(", ")}.`;
}

/** A call with the schema's example for each of the action's main inputs. */
function sampleCall({ name, positional }: ActionInfo): string {
  const fields = positional.flatMap((notation) =>
    notation === "<target>" ? ["path", "symbol"] : notation.replace(/\W/g, ""),
  );
  const examples = fields.map((field) => [field, REQUEST_FIELDS[field as keyof Request].examples?.[0]]);
  return JSON.stringify({ action: name, ...Object.fromEntries(examples) });
}

import type { MethodContext } from "@lsphost/daemon";
import {
  ACTIONS,
  type ActionInfo,
  formatProblem,
  LsphostError,
  oneLine,
  printable,
  type Request,
  renderResult,
  TEXT_LIMIT,
} from "@lsphost/host";

/** Fields for a sample call, by the name of an action's positional input. */
const SAMPLES: Record<string, object> = {
  target: { path: "src/config.ts", symbol: "Config.load" },
  path: { path: "src/config.ts" },
  paths: { paths: ["src/config.ts"] },
  query: { query: "parse" },
  newName: { newName: "read" },
  title: { title: "Organize Imports" },
};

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
    const result = await host.run(request, { env, signal, onProgress, caller, undoesOnlyOwn: true });
    return { text: renderResult(action.name, result), problems: problems() };
  } catch (error) {
    if (!(error instanceof LsphostError)) throw error;
    const model = action ?? offered.find(({ positional }) => positional.includes("<target>"));
    const isAboutInput = error.code !== "refused" && error.code !== "limit";
    const sample =
      isAboutInput && model && sampleCall(model) !== JSON.stringify(input)
        ? `\nA right call looks like: ${sampleCall(model)}`
        : "";
    return { text: printable(error.message) + sample, isError: true, problems: problems() };
  }
}

function notOffered(name: unknown, offered: ActionInfo[]): string {
  const other = ACTIONS.find((action) => action.name === name);
  if (other) return `${other.name} is an action of the ${other.writes ? "lsp_edit" : "lsp"} tool.`;
  const fault = typeof name === "string" ? `"${oneLine(name)}" is not an action.` : '"action" must name an action.';
  return `${fault} Choose from: ${offered.map((action) => action.name).join(", ")}.`;
}

function sampleCall({ name, positional }: ActionInfo): string {
  const fields = positional.map((argument) => SAMPLES[argument.replace(/\W/g, "")]);
  return JSON.stringify(Object.assign({ action: name }, ...fields));
}

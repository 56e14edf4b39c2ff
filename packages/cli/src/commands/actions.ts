import { existsSync } from "node:fs";
import path from "node:path";
import {
  type ActionInfo,
  type DiagnosticsResult,
  formatProblem,
  LsphostError,
  messageOf,
  printable,
  type Request,
  type Result,
  renderResult,
  TEXT_LIMIT,
} from "@lsphost/host";
import { type Command, Option } from "commander";
import { argumentFor, optionFor } from "../flags.js";
import { annotations } from "../github.js";
import { EXIT, type Session } from "../session.js";
import { parseTarget, TARGET_FORMS } from "../target.js";

const TARGET_FIELDS = ["path", "line", "column", "symbol", "position"];
/** These report findings, so they have an exit code for errors and can print annotations. */
const FINDING_ACTIONS = ["check", "diagnostics"];

/** One command for each action of the host's table. */
export function addActionCommands(program: Command, session: Session, actions: readonly ActionInfo[]): void {
  for (const action of actions) {
    const name = commandName(action);
    const command = program
      .commandsGroup(action.writes ? "Edits:" : ["warm", "status"].includes(name) ? "Servers:" : "Questions:")
      .command(name)
      .description(action.summary)
      .addHelpText(
        "after",
        `${action.positional.includes("<target>") ? `\n${TARGET_FORMS}\n` : ""}\nExample:\n  lsphost ${name} ${action.example}`,
      )
      .showHelpAfterError(`See: lsphost ${name} --help`);
    for (const notation of action.positional) command.addArgument(argumentFor(notation));
    const byPosition = command.registeredArguments.map((argument) => argument.name());
    const taken = byPosition.flatMap((field) =>
      field === "target" ? TARGET_FIELDS : field === "paths" ? ["path", field] : field,
    );
    for (const field of [...action.inputs, "limit" as const])
      if (!taken.includes(field)) command.addOption(optionFor(field));
    if (FINDING_ACTIONS.includes(name))
      command.addOption(new Option("--format <format>", "github prints annotations").choices(["text", "github"]));
    command.action(() => {
      const operands = byPosition.map((field, index) => [field, command.processedArgs[index]]);
      return run(session, action, { ...command.opts(), ...Object.fromEntries(operands) });
    });
  }
}

export function commandName({ name }: ActionInfo): string {
  return name.replaceAll("_", "-");
}

async function run(session: Session, action: ActionInfo, { format, ...given }: Record<string, unknown>): Promise<void> {
  const { host, env, signal, onProgress, beforeWriting, daemon } = session.context;
  const { json, caller = "cli" } = session.flags;
  const request = requestOf(session, action, given);
  if (!json && format !== "github") request.limit ??= TEXT_LIMIT;
  if (action.writes) await beforeWriting();
  const result: Result<unknown> = await host.run(request, { env, signal, onProgress, caller });

  if (action.name !== "status") session.noteDoubtfulRoot();
  for (const problem of host.problems) session.note(printable(formatProblem(problem)));
  if (action.name === "status" && daemon) {
    const own = { pid: process.pid, memory: process.memoryUsage.rss() };
    const line = `daemon: running ${session.style.faint(`(pid ${own.pid}, ${Math.round(own.memory / 1e6)} MB)`)}`;
    session.print({ ...result, daemon: own }, () => `${renderResult(action.name, result, session.style)}\n${line}`);
  } else {
    session.print(result, () =>
      format === "github" ? annotations(result as Result, host.root) : renderResult(action.name, result, session.style),
    );
  }
  if (FINDING_ACTIONS.includes(action.name) && (result as DiagnosticsResult).errors > 0)
    session.exitCode = EXIT.errorsFound;
  else if (result.status !== "complete") session.exitCode = EXIT.incomplete;
}

function requestOf(
  session: Session,
  action: ActionInfo,
  { target, texts, ...fields }: Record<string, unknown>,
): Request {
  const { root } = session.context.host;
  const { cwd, input } = session.call;
  // Results print paths from the workspace, so those work from a subfolder too.
  const isInWorkspace = (given: string): boolean =>
    !existsSync(path.resolve(cwd, given)) &&
    (session.flags.root !== undefined || existsSync(path.resolve(root, given)));
  const resolve = (given: string): string => given && path.resolve(isInWorkspace(given) ? root : cwd, given);
  const place = typeof target === "string" ? parseTarget(target, (file) => existsSync(resolve(file))) : {};
  const request: Request = { ...fields, ...place, action: action.name };
  if (request.path) request.path = resolve(request.path);
  request.paths &&= request.paths.map(resolve);
  if (typeof texts !== "string") return request;
  try {
    const entries = Object.entries<string>(JSON.parse(input ?? texts));
    return { ...request, texts: Object.fromEntries(entries.map(([file, text]) => [resolve(file), text])) };
  } catch (error) {
    throw new LsphostError("bad_input", `--texts must be a JSON object from path to content: ${messageOf(error)}`);
  }
}

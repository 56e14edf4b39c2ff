import { existsSync } from "node:fs";
import path from "node:path";
import { commandLine, formatProblem, LsphostError, messageOf, printable, routeRequest } from "@lsphost/base";
import {
  type ActionInfo,
  type DiagnosticsResult,
  type Request,
  type Result,
  renderResult,
  seenFrom,
  TEXT_LIMIT,
} from "@lsphost/host";
import { type Command, Option } from "commander";
import { type CommandRun, OtherWorkspace } from "../command-run.js";
import { argumentFor, optionFor } from "../flags.js";
import { annotations } from "../github.js";
import { EXIT } from "../output.js";
import { addCommand } from "../place.js";
import { parseTarget, TARGET_FORMS } from "../target.js";

/** The arguments that stand for more than the request field of their own name. */
const FIELDS_OF_ARGUMENT: Record<string, string[]> = {
  target: ["path", "line", "column", "symbol", "position"],
  paths: ["path", "paths"],
};

/** The command for one action of the host's table. */
export function addActionCommand(root: Command, run: CommandRun, action: ActionInfo): void {
  const name = commandName(action);
  root.commandsGroup(helpGroupOf(action));
  const targetHelp = action.positional.includes("<target>") ? `\n${TARGET_FORMS}\n` : "";
  const command = addCommand(root, name, action.servers === "lists" ? "daemon if running" : "daemon")
    .description(action.summary)
    .addHelpText("after", `${targetHelp}\nExample:\n  lsphost ${name} ${action.example}`)
    .showHelpAfterError(`See: lsphost ${name} --help`);
  for (const notation of action.positional) command.addArgument(argumentFor(notation));
  const argumentNames = command.registeredArguments.map((argument) => argument.name());
  const givenByPosition = argumentNames.flatMap((argument) => FIELDS_OF_ARGUMENT[argument] ?? argument);
  for (const field of [...action.inputs, "limit" as const])
    if (!givenByPosition.includes(field)) command.addOption(optionFor(field));
  if (action.reportsFindings)
    command.addOption(new Option("--format <format>", "github prints annotations").choices(["text", "github"]));
  command.action(() => {
    const operands = argumentNames.map((field, index) => [field, command.processedArgs[index]]);
    return runAction(run, action, { ...command.opts(), ...Object.fromEntries(operands) });
  });
}

export function commandName({ name }: ActionInfo): string {
  return name.replaceAll("_", "-");
}

function helpGroupOf({ writes, servers }: ActionInfo): string {
  if (writes) return "Edits:";
  return servers ? "Servers:" : "Questions:";
}

async function runAction(
  run: CommandRun,
  action: ActionInfo,
  { format, ...given }: Record<string, unknown>,
): Promise<void> {
  const { host, env, signal, onProgress, beforeWriting, daemon } = run.context;
  const { json, caller = "cli" } = run.flags;
  const request = requestOf(run, action, given);
  if (!json && format !== "github") request.limit ??= TEXT_LIMIT;
  const { origin } = run.call;
  const { workspace } = routeRequest(host.root, request);
  if (workspace !== host.root && !origin) throw new OtherWorkspace(workspace);
  if (action.writes) await beforeWriting();
  const own: Result<unknown> = await host.run(request, { env, signal, onProgress, caller });
  const result = origin ? seenFrom(origin, host.root, own) : own;

  if (origin) noteOtherWorkspace(run, own);
  else if (action.servers !== "lists") run.noteDoubtfulRoot();
  for (const problem of host.problems) run.note(printable(formatProblem(problem)));
  const text = (): string =>
    format === "github" ? annotations(own as Result, host.root) : renderResult(action.name, result, run.style);
  if (action.servers === "lists" && daemon) printWithDaemon(run, result, text);
  else run.print(result, text);
  run.exitCode = exitCodeOf(action, result);
}

function noteOtherWorkspace(run: CommandRun, result: Result<unknown>): void {
  const { root } = run.context.host;
  const undo = "id" in result ? ` To take it back: ${commandLine("lsphost", "--root", root, "undo")}` : "";
  run.note(printable(`lsphost: this ran in the work tree ${root}.${undo}`));
}

/** Adds the daemon, which is this process, to a list of servers. */
function printWithDaemon(run: CommandRun, result: Result<unknown>, text: () => string): void {
  const daemon = { pid: process.pid, memory: process.memoryUsage.rss() };
  const details = run.style.faint(`(pid ${daemon.pid}, ${Math.round(daemon.memory / 1e6)} MB)`);
  run.print({ ...result, daemon }, () => `${text()}\ndaemon: running ${details}`);
}

function exitCodeOf(action: ActionInfo, result: Result<unknown>): number {
  if (action.reportsFindings && (result as DiagnosticsResult).errors > 0) return EXIT.errorsFound;
  return result.status === "complete" ? EXIT.complete : EXIT.incomplete;
}

function requestOf(
  run: CommandRun,
  action: ActionInfo,
  { target, texts, ...fields }: Record<string, unknown>,
): Request {
  const { cwd, origin: root = run.context.host.root } = run.call;
  // Results print paths from the workspace, so those work from a subfolder too.
  const isInWorkspace = (given: string): boolean =>
    !existsSync(path.resolve(cwd, given)) && (run.flags.root !== undefined || existsSync(path.resolve(root, given)));
  const resolve = (given: string): string => given && path.resolve(isInWorkspace(given) ? root : cwd, given);
  const place = typeof target === "string" ? parseTarget(target, (file) => existsSync(resolve(file))) : {};
  const request: Request = { ...fields, ...place, action: action.name };
  if (request.path) request.path = resolve(request.path);
  request.paths &&= request.paths.map(resolve);
  if (typeof texts !== "string") return request;
  const json = texts === "-" ? run.input : texts;
  try {
    const entries = Object.entries<string>(JSON.parse(json));
    return { ...request, texts: Object.fromEntries(entries.map(([file, text]) => [resolve(file), text])) };
  } catch (error) {
    throw new LsphostError("bad_input", `--texts must be a JSON object from path to content: ${messageOf(error)}`);
  }
}

import path from "node:path";
import { formatProblem, isUnder, oneLine, type Problem } from "@lsphost/base";
import { fileTypesOf, type OptionSummary, type PluginSummary, type ServerSummary } from "@lsphost/loader";
import type { CommandRun } from "../../command-run.js";

/** Text from a manifest, whole, and unable to fake a line of its own. */
export function line(text: string): string {
  return oneLine(text, Number.POSITIVE_INFINITY);
}

export function indent(lines: string[]): string[] {
  return lines.map((text) => `  ${text}`);
}

/** Relative where it lies under the current folder. */
export function shownPath(file: string, { call }: CommandRun): string {
  return isUnder(call.cwd, file) ? path.relative(call.cwd, file) || "." : file;
}

export function titleOf({ id, version }: { id: string; version?: string }): string {
  return line(`${id} ${version ?? ""}`);
}

/** A plugin with one line for each server. */
export function briefLines(plugin: PluginSummary, { style }: CommandRun, facts: string[] = []): string[] {
  const servers = plugin.servers.map((server) => {
    const state = server.state === "ready" ? "" : style.faint(`  [${server.state.replace("-", " ")}]`);
    return `${line(`${server.name} (${server.languages.join(", ")}): ${shownCommand(server)}`)}${state}`;
  });
  return [style.place(titleOf(plugin)) + (facts.length > 0 ? ` (${facts.join(", ")})` : ""), ...indent(servers)];
}

/** All that a plugin will launch, and what it holds that lsphost leaves alone. */
export function contentLines({ servers, ignored }: PluginSummary, { style }: CommandRun): string[] {
  const lines = servers.flatMap((server) => [
    line(`Server ${server.name}${server.companion ? " (companion)" : ""}`),
    ...indent([
      line(`runs: ${shownCommand(server)}`),
      ...Object.entries(server.env).map(([name, value]) => line(`with: ${name}=${shownWord(value)}`)),
      line(`for: ${server.languages.join(", ")} (${fileTypesOf(server).join(" ")})`),
      server.reason ? style.warning(line(server.reason)) : line(`found: ${server.program}`),
    ]),
  ]);
  if (servers.length === 0) lines.push("It has no language server that can run.");
  return ignored.length > 0
    ? [...lines, `Ignored, as lsphost runs only language servers: ${ignored.join(", ")}`]
    : lines;
}

export function optionLine({ key, type, value, isSet, required, options, title, description }: OptionSummary): string {
  const state = value === undefined ? "is not set" : `= ${JSON.stringify(value)}`;
  const facts = [options?.join("|") ?? type, required && "required", value !== undefined && !isSet && "default"];
  const meaning = description ?? title;
  return line(`${key} ${state} (${facts.filter(Boolean).join(", ")})${meaning ? `: ${meaning}` : ""}`);
}

/** Files are named from `root`, if one is given. */
export function problemLines(problems: Problem[], run: CommandRun, root?: string): string[] {
  return problems.map((problem) => {
    const file = root ? path.relative(root, problem.file) || "its entry" : shownPath(problem.file, run);
    return run.style[problem.severity](line(formatProblem({ ...problem, file })));
  });
}

function shownCommand({ command, args }: ServerSummary): string {
  return [command, ...args].map(shownWord).join(" ");
}

/** As the manifest would spell it, since no shell runs a server. A command for the user to type needs `commandLine`. */
function shownWord(word: string): string {
  return /^[^\s"']+$/.test(word) ? word : JSON.stringify(word);
}

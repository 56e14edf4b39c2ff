import { printable } from "@lsphost/base";
import { renderDoctor } from "@lsphost/host";
import { type Command, Option } from "commander";
import type { CommandRun } from "../command-run.js";
import { wholeNumber } from "../flags.js";
import { EXIT } from "../output.js";
import { addCommand } from "../place.js";

export function addServerCommands(root: Command, run: CommandRun): void {
  addDoctorCommand(root, run);
  addLogsCommand(root, run);
  addRestartCommand(root, run);
  addReloadCommand(root, run);
  addStopCommand(root, run);
}

function addDoctorCommand(root: Command, run: CommandRun): void {
  addCommand(root, "doctor", "daemon")
    .description("Which server answers for each language here, and whether it starts")
    .addHelpText("after", "\nExample:\n  lsphost doctor")
    .action(async () => {
      const { host, env, signal, onProgress } = run.context;
      const health = await host.doctor({ env, signal, onProgress });
      run.noteDoubtfulRoot();
      run.print(health, () => renderDoctor(health, run.style));
      if (health.languages.some(({ ok, optional }) => !ok && !optional)) run.exitCode = EXIT.incomplete;
    });
}

function addLogsCommand(root: Command, run: CommandRun): void {
  addCommand(root, "logs", "daemon")
    .description("The end of each server's log")
    .argument("[server]")
    .option("-n, --lines <number>", "how many lines", wholeNumber, 40)
    .addOption(
      new Option("--trace [state]", "log every protocol message from now on").choices(["on", "off"]).preset("on"),
    )
    .addHelpText("after", "\nExample:\n  lsphost logs pyright --trace")
    .action((name: string | undefined, { lines, trace }: { lines: number; trace?: string }) => {
      const { host } = run.context;
      const logs = host.logs(name, lines);
      if (trace) {
        host.trace(trace === "on");
        run.note(trace === "on" ? "Tracing is on, until: lsphost logs --trace off" : "Tracing is off.");
      }
      const sections = logs.map((log) => `${run.style.place(printable(log.file))}\n${printable(log.lines.join("\n"))}`);
      run.print({ logs }, () => sections.join("\n\n") || "Nothing has been logged in this workspace.");
    });
}

function addRestartCommand(root: Command, run: CommandRun): void {
  addCommand(root, "restart", "daemon if running")
    .description("Restart a server, or all, also after it gave up")
    .addHelpText("after", "\nExample:\n  lsphost restart pyright")
    .argument("[server]")
    .action(async (name?: string) => {
      const restarted = await run.context.host.restart(name);
      run.print({ restarted }, () => sentenceOf("Restarted", restarted) ?? "No server was running.");
    });
}

function addReloadCommand(root: Command, run: CommandRun): void {
  addCommand(root, "reload", "daemon if running")
    .description("Read plugins and settings again, and stop the servers that changed")
    .addHelpText("after", "\nExample:\n  lsphost reload")
    .action(async () => {
      const stopped = await run.context.host.reload();
      const outcome = sentenceOf("To start again when needed:", stopped) ?? "No running server changed.";
      run.print({ stopped }, () => `Reloaded. ${outcome}`);
    });
}

function addStopCommand(root: Command, run: CommandRun): void {
  addCommand(root, "stop", "daemon if running")
    .description("Stop a server, or all of them and the daemon")
    .addHelpText("after", "\nExample:\n  lsphost stop pyright")
    .argument("[server]")
    .action(async (name?: string) => {
      const { host, daemon } = run.context;
      const stopped = [...(await host.stop(name))];
      if (daemon && name === undefined) {
        daemon.stopAfterThisCall();
        stopped.push("daemon");
      }
      run.print({ stopped }, () => sentenceOf("Stopped", stopped) ?? "Nothing was running.");
    });
}

/** A sentence that lists `names`, if there are any. */
function sentenceOf(opening: string, names: string[]): string | undefined {
  return names.length > 0 ? printable(`${opening} ${[...new Set(names)].join(", ")}.`) : undefined;
}

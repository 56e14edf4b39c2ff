import { printable, renderDoctor } from "@lsphost/host";
import { type Command, Option } from "commander";
import { wholeNumber } from "../flags.js";
import { EXIT, type Session } from "../session.js";

export function addServerCommands(program: Command, session: Session): void {
  const report = (key: string, names: string[], verb: string, nothing: string): void =>
    session.print({ [key]: names }, () =>
      names.length > 0 ? printable(`${verb} ${[...new Set(names)].join(", ")}.`) : nothing,
    );

  program
    .command("doctor")
    .description("Which server answers for each language here, and whether it starts")
    .addHelpText("after", "\nExample:\n  lsphost doctor")
    .action(async () => {
      const { host, env, signal, onProgress } = session.context;
      const health = await host.doctor({ env, signal, onProgress });
      session.noteDoubtfulRoot();
      session.print(health, () => renderDoctor(health, session.style));
      if (health.languages.some(({ ok, optional }) => !ok && !optional)) session.exitCode = EXIT.incomplete;
    });

  program
    .command("logs")
    .description("The end of each server's log")
    .argument("[server]")
    .option("-n, --lines <number>", "how many lines", wholeNumber, 40)
    .addOption(
      new Option("--trace [state]", "log every protocol message from now on").choices(["on", "off"]).preset("on"),
    )
    .addHelpText("after", "\nExample:\n  lsphost logs pyright --trace")
    .action((name: string | undefined, { lines, trace }: { lines: number; trace?: string }) => {
      const { host } = session.context;
      const logs = host.logs(name, lines);
      if (trace) host.trace(trace === "on");
      if (trace) session.note(trace === "on" ? "Tracing is on, until: lsphost logs --trace off" : "Tracing is off.");
      const text = (): string =>
        logs
          .map(({ file, lines }) => `${session.style.place(printable(file))}\n${printable(lines.join("\n"))}`)
          .join("\n\n");
      session.print({ logs }, () => text() || "Nothing has been logged in this workspace.");
    });

  program
    .command("restart")
    .description("Restart a server, or all, also after it gave up")
    .addHelpText("after", "\nExample:\n  lsphost restart pyright")
    .argument("[server]")
    .action(async (name?: string) =>
      report("restarted", await session.context.host.restart(name), "Restarted", "No server was running."),
    );

  program
    .command("reload")
    .description("Read plugins and settings again, and stop the servers that changed")
    .addHelpText("after", "\nExample:\n  lsphost reload")
    .action(async () =>
      report(
        "stopped",
        await session.context.host.reload(),
        "Reloaded. To start again when needed:",
        "Reloaded. No running server changed.",
      ),
    );

  program
    .command("stop")
    .description("Stop a server, or all of them and the daemon")
    .addHelpText("after", "\nExample:\n  lsphost stop pyright")
    .argument("[server]")
    .action(async (name?: string) => {
      const { host, daemon } = session.context;
      const stopped = await host.stop(name);
      const stopsDaemon = daemon && name === undefined;
      if (stopsDaemon) daemon.stopAfterThisCall();
      report("stopped", stopsDaemon ? [...stopped, "daemon"] : stopped, "Stopped", "Nothing was running.");
    });
}

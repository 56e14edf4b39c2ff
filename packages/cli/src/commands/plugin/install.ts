import type { Overlap } from "@lsphost/loader";
import {
  type Installation,
  installPlugin,
  type NotUpdated,
  setEnabled,
  uninstallPlugin,
  updatePlugins,
} from "@lsphost/marketplace";
import { type Command, Option } from "commander";
import { EXIT, type Session } from "../../session.js";
import { contentLines, indent, line, problemLines, titleOf } from "./render.js";
import { contextOf, withProgress } from "./terminal.js";

const NAME = "NAME or NAME@MARKETPLACE";

interface Flags {
  range?: string;
  dryRun?: boolean;
}

export function addInstallCommands(plugin: Command, session: Session): void {
  const range = new Option("--range <range>", 'a semver range that later updates keep to ("*" lifts it)');
  const dryRun = new Option("--dry-run", "download it and show what it would launch, changing no plugin");

  plugin
    .command("install")
    .description("Install a plugin from a marketplace, running none of its code")
    .argument("<plugin>", NAME)
    .addOption(range)
    .addOption(dryRun)
    .addHelpText("after", '\nExample:\n  lsphost plugin install zig@acme --range "^1.2"')
    .action(async (name: string, flags: Flags) => {
      const installation = await withProgress(session, (context) => installPlugin(name, flags, context));
      session.print(installation, () => resultLines(installation, flags, session, true).join("\n"));
    });

  plugin
    .command("update")
    .description("Update installed plugins, and their marketplaces")
    .argument("[plugins...]", `${NAME} (default: all)`)
    .addOption(range)
    .addOption(dryRun)
    .addHelpText("after", "\nExample:\n  lsphost plugin update")
    .action(async (names: string[], flags: Flags) => {
      const plugins = await withProgress(session, (context) => updatePlugins(names, flags, context));
      const lines = plugins.flatMap((result) => resultLines(result, flags, session, false));
      session.print({ plugins }, () => lines.join("\n") || "No plugin is installed.");
      if (plugins.some(({ outcome }) => outcome === "failed")) session.exitCode = EXIT.badInput;
    });

  plugin
    .command("uninstall")
    .description("Remove a plugin, with its options and data folder")
    .argument("<plugin>", NAME)
    .option("--keep-data", "keep its options, secrets and data folder")
    .addHelpText("after", "\nExample:\n  lsphost plugin uninstall zig")
    .action(async (name: string, { keepData = false }: { keepData?: boolean }) => {
      const id = await uninstallPlugin(name, keepData, contextOf(session));
      const rest = keepData ? "Its options and data are kept." : "Its options and data went with it.";
      session.print({ id, keptData: keepData }, () => line(`Uninstalled ${id}. ${rest}`));
    });

  for (const [verb, enabled] of [
    ["enable", true],
    ["disable", false],
  ] as const) {
    plugin
      .command(verb)
      .description(`Turn an installed or bundled plugin ${enabled ? "on" : "off"}`)
      .argument("<plugin>", NAME)
      .addHelpText("after", `\nExample:\n  lsphost plugin ${verb} zig`)
      .action(async (name: string) => {
        const id = await setEnabled(name, enabled, contextOf(session));
        session.print({ id, enabled }, () => line(`${id} is ${verb}d.`));
      });
  }
}

function resultLines(
  result: Installation | NotUpdated,
  { dryRun }: Flags,
  session: Session,
  inFull: boolean,
): string[] {
  const title = titleOf(result);
  if ("reason" in result) {
    const verdict = result.outcome === "held" ? "is held" : session.style.error("was not updated");
    return [`${title} ${verdict}: ${line(result.reason)}`];
  }
  const { outcome, previousVersion, commandsChanged, commit, integrity, digest, range, leftOut } = result;
  if (outcome === "unchanged" && !inFull) return [`${title} is up to date.`];
  const verb = outcome === "updated" ? ["Updated", "Would update"] : ["Installed", "Would install"];
  const facts = [
    outcome === "updated" && previousVersion && `was ${previousVersion}`,
    commit ? `commit ${commit}` : (integrity ?? digest),
    range && `range ${range}`,
  ];
  const rival = ({ server, plugin, fileTypes }: Overlap): string =>
    `${server} (${plugin ? `plugin ${plugin}` : "your settings"}) for ${fileTypes.join(" ")}`;
  const launches = [
    ...(outcome === "updated" && commandsChanged ? [session.style.warning("What it launches has changed:")] : []),
    ...contentLines(result, session),
    ...result.displaces.map((overlap) => line(`It displaces ${rival(overlap)}`)),
    ...result.outrankedBy.map((overlap) => line(`It yields to ${rival(overlap)}`)),
  ];
  return [
    `${verb[dryRun ? 1 : 0]} ${title} (${line(facts.filter(Boolean).join(", "))})`,
    ...indent([
      ...(commandsChanged || inFull ? launches : []),
      ...leftOut.map((file) => line(`Left out, as it is no file inside the source: ${file}`)),
      ...problemLines(result.problems, session, result.root),
      ...(result.enabled ? [] : [line(`It is disabled. To turn it on: lsphost plugin enable ${result.id}`)]),
    ]),
  ];
}

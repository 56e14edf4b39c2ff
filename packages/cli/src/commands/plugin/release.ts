import { type Release, releasePlugin } from "@lsphost/authoring";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { line, shownPath } from "./render.js";
import { contextOf } from "./terminal.js";

export function addReleaseCommand(plugin: Command, run: CommandRun): void {
  plugin
    .command("release")
    .description("Validate a plugin and write its entry in a marketplace")
    .argument("[dir]", "the plugin's folder", ".")
    .requiredOption("--marketplace <path>", "the marketplace's folder, which is started if need be")
    .option("--url <git-url>", "name this repository and the current commit, instead of copying the plugin")
    .addHelpText("after", "\nExample:\n  lsphost plugin release ./zig --marketplace ./acme")
    .action(async (dir: string, { marketplace, url }: { marketplace: string; url?: string }) => {
      const release = await releasePlugin(run.resolve(dir), run.resolve(marketplace), url, contextOf(run));
      run.print(release, () => releaseLines(release, run).map(line).join("\n"));
    });
}

function releaseLines({ entry, file, copiedTo, leftOut, kept, loginRemoved }: Release, run: CommandRun): string[] {
  const isRemote = typeof entry.source === "object";
  return [
    `Wrote ${entry.name} ${entry.version} to ${shownPath(file, run)}.`,
    ...(copiedTo ? [`Copied its files to ${shownPath(copiedTo, run)}.`] : []),
    ...leftOut.map((link) => `Left out, as it leads to no published file of the plugin: ${link}`),
    ...kept.map((name) => `Kept in that folder, as no release wrote it: ${name}`),
    ...(loginRemoved ? ["The address was written without its login. Each user's own git supplies one."] : []),
    `${isRemote ? "Publish the plugin itself, then commit" : "Commit"} and push the marketplace.`,
  ];
}

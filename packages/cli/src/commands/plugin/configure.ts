import { LsphostError } from "@lsphost/base";
import { configurePlugin, describeOptions, findPlugin, type OptionDeclaration } from "@lsphost/loader";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { line, optionLine } from "./render.js";
import { canPrompt, contextOf, pipedText, prompt } from "./terminal.js";

const EXAMPLES = `
Examples:
  lsphost plugin configure zig                  show its options
  lsphost plugin configure zig threads=4
  lsphost plugin configure zig token < file     a sensitive value, from standard input or a prompt`;

export function addConfigureCommand(plugin: Command, run: CommandRun): void {
  plugin
    .command("configure")
    .description("Show or set a plugin's options")
    .argument("<plugin>", "a name, NAME@MARKETPLACE or a folder")
    .argument("[options...]", "KEY=VALUE (repeat it for a list), or KEY alone to be asked for the value")
    .option("--unset <key...>", "go back to the default")
    .addHelpText("after", EXAMPLES)
    .action(async (name: string, assignments: string[], { unset = [] }: { unset?: string[] }) => {
      const context = contextOf(run);
      const found = findPlugin(name, context);
      await configurePlugin(found, { assignments, unset, ask: asker() }, context);
      const options = describeOptions(found, context);
      const text = (): string => options.map(optionLine).join("\n") || line(`${found.id} has no options.`);
      run.print({ id: found.id, options }, text);
    });
}

function asker(): (key: string, declaration: OptionDeclaration) => Promise<string> {
  let isInputUsed = false;
  return (key, { title, sensitive }) => {
    if (canPrompt()) return prompt(title ?? key, { silent: sensitive });
    if (isInputUsed)
      throw new LsphostError("bad_input", `Standard input holds one value. Set "${key}" in a second run.`);
    isInputUsed = true;
    return pipedText();
  };
}

import { oneLine } from "@lsphost/base";
import { TEXT_LIMIT } from "@lsphost/host";
import { type SearchHit, searchPlugins } from "@lsphost/marketplace";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { wholeNumber } from "../../flags.js";
import { line, titleOf } from "./render.js";
import { contextOf } from "./terminal.js";

const MAX_DESCRIPTION = 100;
const NOTHING = "No plugin matches. Add a marketplace (lsphost marketplace add), or write one (lsphost plugin init).";
const NEXT_STEPS: Partial<Record<SearchHit["state"], string>> = {
  available: "To install: lsphost plugin install",
  bundled: "To see what it needs: lsphost plugin details",
  disabled: "To turn on: lsphost plugin enable",
};

export function addSearchCommand(plugin: Command, run: CommandRun): void {
  plugin
    .command("search")
    .description("Find plugins, bundled or in your marketplaces")
    .argument("[words...]", "an extension, a language, a name or words of a description")
    .option("--limit <number>", "most plugins to show", wholeNumber)
    .addHelpText("after", "\nExample:\n  lsphost plugin search .zig")
    .action(async (words: string[], { limit }: { limit?: number }) => {
      const { plugins: all, unreadable } = await searchPlugins(words, contextOf(run));
      for (const note of unreadable) run.note(line(note));
      const plugins = all.slice(0, limit ?? (run.flags.json ? undefined : TEXT_LIMIT));
      const omitted = all.length - plugins.length || undefined;
      run.print({ plugins, omitted, unreadable }, () => {
        const [best] = plugins;
        if (!best) return NOTHING;
        const step = words.length > 0 && best.languageServer && NEXT_STEPS[best.state];
        const more = omitted && `${omitted} more. Add a word, or raise --limit.`;
        return [...plugins.map((hit) => hitLine(hit, run)), more, step && line(`${step} ${best.id}`)]
          .filter(Boolean)
          .join("\n");
      });
    });
}

function hitLine(hit: SearchHit, { style }: CommandRun): string {
  const { state, languageServer, fileTypes, description = "" } = hit;
  const facts = [
    ...(state === "available" || state === "bundled" ? [] : [state]),
    languageServer ? fileTypes.join(" ") || "language server" : "no language server",
  ];
  return `${style.place(titleOf(hit))} (${oneLine(facts.join("; "))}) ${oneLine(description, MAX_DESCRIPTION)}`.trim();
}

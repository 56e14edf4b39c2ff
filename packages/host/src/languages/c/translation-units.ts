import path from "node:path";
import type { TranslationUnits } from "@lsphost/client";
import { filesMentioning } from "../../files/mentions.js";
import { remembered } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { type CompileCommand, flagsOf } from "./commands.js";
import { isHeader, isSource, withIncluded, withIncluders } from "./includes.js";
import { variantsAmong, varyingMacros } from "./variants.js";

type Facts = Pick<TranslationUnits, "failureOf" | "doubt" | "areGuessed" | "areIndexed" | "maySuppressErrors">;

/** What the dialect needs to know of the commands. `now` gives the server's files as they are. */
export function translationUnits(commands: CompileCommand[], facts: Facts, now: () => Sources): TranslationUnits {
  const listed = new Map(commands.map((command) => [command.file, command]));
  const variants = variantsAmong(commands);
  const leftOutOfIndex = filesLeftOutBy((file) => facts.areIndexed && listed.has(file));
  return {
    ...facts,
    flagsOf(file) {
      const command = listed.get(file);
      // clangd gives any other file the flags of a neighbour.
      return command ? flagsOf(command) : path.dirname(file);
    },
    commandsOf: (file) =>
      (variants.get(file) ?? []).map((one) => ({ workingDirectory: one.directory, compilationCommand: one.arguments })),
    varyingHolder(word) {
      const { snapshot } = now();
      const tests = (file: string, macro: string): boolean => filesMentioning(snapshot, [file], macro).length > 0;
      const holders = filesMentioning(snapshot, [...variants.keys()], word);
      return holders.find((file) => varyingMacros(variants.get(file) ?? []).some((macro) => tests(file, macro)));
    },
    includerOf(file) {
      const includers = isHeader(file) ? withIncluders([file], now()).filter(isSource) : [];
      return includers.find((includer) => listed.has(includer)) ?? includers[0];
    },
    withIncluders: (files) =>
      files.every((file) => listed.has(file) && isSource(file)) ? files : withIncluders(files, now()),
    unindexedHolders(word, outdated) {
      const sources = now();
      const candidates = new Set([...leftOutOfIndex(sources), ...outdated]);
      return filesMentioning(
        sources.snapshot,
        [...candidates].filter((file) => isSource(file) || /\.h\w*$/i.test(file)),
        word,
      );
    },
  };
}

/** A change of includes marks its file as outdated, so the list need only follow files that come and go. */
function filesLeftOutBy(isIndexed: (file: string) => boolean): (sources: Sources) => string[] {
  const lists = new WeakMap<readonly string[], string[]>();
  return (sources) =>
    remembered(lists, sources.files, () => {
      const indexed = withIncluded(sources.files.filter(isIndexed), sources);
      return sources.files.filter((file) => !indexed.has(file));
    });
}

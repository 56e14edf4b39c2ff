import path from "node:path";
import type { TranslationUnits } from "@lsphost/client";
import { filesMentioning } from "../../files/mentions.js";
import type { Sources } from "../language.js";
import { type CompileCommand, flagsOf } from "./commands.js";
import { isHeader, isSource, withIncluded, withIncluders } from "./includes.js";

type Facts = Pick<TranslationUnits, "failure" | "doubt" | "areGuessed" | "areIndexed" | "maySuppressErrors">;

/** What the dialect needs to know of the commands. `now` gives the server's files as they are. */
export function translationUnits(commands: CompileCommand[], facts: Facts, now: () => Sources): TranslationUnits {
  const listed = new Map(commands.map((command) => [command.file, command]));
  let unlisted: { among: readonly string[]; files: string[] } | undefined;
  /** A change of includes marks its file as outdated, so this need only follow files that come and go. */
  const leftOutOfIndex = (sources: Sources): string[] => {
    if (unlisted?.among !== sources.files) {
      const indexed = withIncluded(facts.areIndexed ? sources.files.filter((file) => listed.has(file)) : [], sources);
      unlisted = { among: sources.files, files: sources.files.filter((file) => !indexed.has(file)) };
    }
    return unlisted.files;
  };
  return {
    ...facts,
    flagsOf(file) {
      const command = listed.get(file);
      // clangd gives any other file the flags of a neighbour.
      return command ? flagsOf(command) : path.dirname(file);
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

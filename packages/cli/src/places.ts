// The build evaluates this file, so dispatch.ts gets the table without loading the commands. Export only data.
import { declareCommands } from "./command-line.js";
import { type Place, placeOf } from "./place.js";

const { root } = declareCommands({ argv: [], cwd: "", color: false }, () => {});

/** Where each command runs, by its name. */
export const PLACES: Record<string, Place | undefined> = Object.fromEntries(
  root.commands.map((command) => [command.name(), placeOf(command)]),
);

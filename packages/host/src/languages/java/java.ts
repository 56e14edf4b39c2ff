import path from "node:path";
import { PLAIN_IDENTIFIER } from "../generic.js";
import type { LanguageModule } from "../language.js";
import { affectedBy } from "./affected.js";
import { buildsOf, reactorAmong } from "./builds.js";
import { jdtls } from "./launch.js";

export const java: LanguageModule = {
  name: "java",
  extensions: [".java"],
  launchers: [jdtls],
  identifier: PLAIN_IDENTIFIER,
  affectedBy,
  buildsOf,
  topAmong: reactorAmong,

  /** It lists the uses in libraries too. */
  allUses: async (_navigator, _word, known) =>
    known.filter((use) => !path.isAbsolute(use.path) && !use.path.startsWith("jdt:")),
};

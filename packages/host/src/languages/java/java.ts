import path from "node:path";
import { PLAIN_IDENTIFIER } from "../generic.js";
import type { LanguageModule } from "../language.js";
import { affectedBy } from "./affected.js";
import { buildsOf, reactorAmong } from "./builds.js";
import { jdtls } from "./launch.js";

const JVM_SOURCE = /\.(java|kt|scala|groovy)$/;

/** The other languages of the JVM. Only this is known of them: they and Java use each other's classes. */
export const jvmNeighbours: LanguageModule = {
  name: "jvm",
  extensions: [".kt", ".scala", ".groovy"],
  canImport: (file) => JVM_SOURCE.test(file),
};

export const java: LanguageModule = {
  name: "java",
  extensions: [".java"],
  launchers: [jdtls],
  identifier: PLAIN_IDENTIFIER,
  canImport: (file) => JVM_SOURCE.test(file),
  affectedBy,
  buildsOf,
  topAmong: reactorAmong,

  /** It lists the uses in libraries too. */
  allUses: async (_navigator, _word, known) =>
    known.filter((use) => !path.isAbsolute(use.path) && !use.path.startsWith("jdt:")),
};

import { UNMATCHED_BRACKETS } from "../generic.js";
import type { LanguageModule, ServerRepairs } from "../language.js";
import { affectedByName } from "./affected.js";
import { tsconfigBuilds } from "./builds.js";
import { callsAmongUses } from "./calls.js";
import { tsserverActions } from "./code-actions.js";
import { withRequiredUses } from "./commonjs.js";
import { withDynamicImports } from "./dynamic-imports.js";
import { TYPESCRIPT_LAUNCHERS } from "./launch.js";
import { npmPackagesIn } from "./packages.js";
import { renameThroughAliases } from "./rename.js";

const REPAIRS: ServerRepairs = {
  allUses: async (navigator, word, known) =>
    withDynamicImports(navigator, word, await withRequiredUses(navigator, word, known)),
  moreCalls: callsAmongUses,
  wholeRename: renameThroughAliases,
  codeActions: tsserverActions,
};

/** TypeScript and JavaScript. */
export const typescript: LanguageModule = {
  name: "typescript",
  extensions: [".ts", ".tsx", ".js"],
  projectFiles: ["package.json", "tsconfig.json"],
  launchers: TYPESCRIPT_LAUNCHERS,
  // Private names too.
  identifier: /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  isConfiguration: (file) => /[\\/.][tj]sconfig[^\\/]*\.json$|[\\/]package\.json$/.test(file),
  isInstalledPackage: (file) => /[\\/](node_modules[\\/]|\.pnp\.cjs$)/.test(file),
  isReadFromDisk: (file) => file.endsWith(".json"),
  readsUtf16: true,
  filesNaming: () => [],
  packagesIn: npmPackagesIn,
  plantedError: UNMATCHED_BRACKETS,
  mergesDeclarations: () => true,
  isImportLine: (line) => /\brequire\(/.test(line),
  affectedBy: affectedByName,
  buildsOf: tsconfigBuilds,
  ...REPAIRS,
};

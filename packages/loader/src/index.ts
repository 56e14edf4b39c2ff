// What the host still imports from here, though it lives in base.
export {
  deepMerge,
  didYouMean,
  type Environment,
  formatProblem,
  isRecord,
  isUnder as isInside,
  LsphostError,
  masker,
  messageOf,
  type Problem,
  StoredFile,
  safeName,
  scrubEnvironment,
  stampOf,
  TOOLCHAIN_VARIABLES,
  type UserFolders,
  userFolders,
  VERSION,
  withFileLock,
} from "@lsphost/base";

export { type Configuration, loadConfiguration, setTrust } from "./configuration.js";
export { type KeyPath, type Report, readDataFile, within } from "./data-file.js";
export { loadPlugins, pluginFoldersIn } from "./discover.js";
export { FileTypes } from "./file-types.js";
export type { MarketplaceEntry, MarketplaceFile } from "./generated/marketplace.js";
export type { OptionDeclaration } from "./generated/plugin.js";
export { validateEntry, validateMarketplace } from "./generated/validators.js";
export {
  explainMissing,
  findPrograms,
  type Launch,
  type Program,
  prepareLaunch,
  programsOnPath,
  shippedPackage,
} from "./launch.js";
export { chosenOptions, missingOptions, optionFault } from "./options.js";
export {
  OWN_MANIFEST,
  type Plugin,
  pluginDataFolder,
  pluginId,
  readPlugin,
} from "./plugin.js";
export { installAdvice, installedBins, type Manager, packagesOf, serverFolder } from "./recipes.js";
export { checkSchema } from "./schema-errors.js";
export { languagesOf, type Origin, type ServerSpec } from "./server-spec.js";
export type { Settings } from "./settings.js";
export { type InstalledPlugin, installedPlugins, type OptionValue, pluginOptions } from "./user-state.js";

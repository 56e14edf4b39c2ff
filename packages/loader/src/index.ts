export { type Configuration, loadConfiguration, setTrust } from "./configuration.js";
export { type KeyPath, type Report, readDataFile, within } from "./data-file.js";
export { loadPlugins, pluginFoldersIn } from "./discover.js";
export { masker, scrubEnvironment, TOOLCHAIN_VARIABLES } from "./environment.js";
export { formatProblem, LsphostError, messageOf, type Problem } from "./errors.js";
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
export {
  type Environment,
  isInside,
  PACKAGE_ROOT,
  safeName,
  type UserFolders,
  userFolders,
  VERSION,
} from "./locations.js";
export { chosenOptions, missingOptions, optionFault } from "./options.js";
export {
  OWN_MANIFEST,
  type Plugin,
  pluginDataFolder,
  pluginId,
  readPlugin,
} from "./plugin.js";
export { installAdvice, installedBins, type Manager, packagesOf, serverFolder } from "./recipes.js";
export { deepMerge, isRecord } from "./records.js";
export { checkSchema, didYouMean } from "./schema-errors.js";
export { languagesOf, type Origin, type ServerSpec } from "./server-spec.js";
export type { Settings } from "./settings.js";
export { stampOf } from "./stamp.js";
export { StoredFile, withFileLock } from "./stored.js";
export { type InstalledPlugin, installedPlugins, type OptionValue, pluginOptions } from "./user-state.js";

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
export type { MarketplaceEntry, MarketplaceFile } from "./generated/marketplace.js";
export type { OptionDeclaration } from "./generated/plugin.js";
export { validateEntry, validateMarketplace } from "./generated/validators.js";
export { configurePlugin, describeOptions, type OptionSummary } from "./manage/configure.js";
export { type Context, configurationOf } from "./manage/context.js";
export { listPlugins, type PluginDetails, pluginDetails } from "./manage/details.js";
export {
  ambiguousName,
  BUNDLED,
  findPlugin,
  isBundled,
  pluginCalled,
  readPluginFolder,
  requirePluginIn,
} from "./manage/find.js";
export {
  coverageOf,
  describePlugin,
  fileTypesOf,
  type PluginSummary,
  type ServerSummary,
  serversOf,
} from "./manage/summary.js";
export { isPluginFolder, loadPlugins, pluginFoldersIn } from "./plugins/discover.js";
export { chosenOptions, missingOptions, optionFault } from "./plugins/options.js";
export { OWN_MANIFEST, type Plugin, pluginDataFolder, pluginId, readPlugin } from "./plugins/plugin.js";
export { type KeyPath, type Report, readDataFile, within } from "./reading/data-file.js";
export { checkSchema } from "./reading/schema-errors.js";
export { FileTypes } from "./servers/file-types.js";
export {
  explainMissing,
  findPrograms,
  type Launch,
  type Program,
  prepareLaunch,
  programsOnPath,
  shippedPackage,
} from "./servers/launch.js";
export { installAdvice, installedBins, type Manager, packagesOf, serverFolder } from "./servers/recipes.js";
export { languagesOf, type Origin, type ServerSpec } from "./servers/spec.js";
export type { Settings } from "./settings/settings.js";
export { type InstalledPlugin, installedPlugins, type OptionValue, pluginOptions } from "./user-state.js";

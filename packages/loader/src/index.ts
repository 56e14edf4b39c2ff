export { type Configuration, loadConfiguration } from "./configuration.js";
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
export { type Overlap, type Overlaps, overlapsOf } from "./manage/overlaps.js";
export { describePlugin, type PluginSummary, type ServerSummary } from "./manage/summary.js";
export { OTHER_CATALOG_FOLDERS } from "./other-hosts.js";
export { isPluginFolder, loadPlugins, pluginFoldersIn } from "./plugins/discover.js";
export { OWN_MANIFEST } from "./plugins/manifest.js";
export { chosenOptions, missingOptions, optionFault } from "./plugins/options.js";
export { coverageOf, type Plugin, pluginDataFolder, pluginId, serversOf } from "./plugins/plugin.js";
export { readPlugin } from "./plugins/read.js";
export { readDataFile } from "./reading/data-file.js";
export { type KeyPath, type Report, reportOnWhole, within } from "./reading/report.js";
export { checkSchema } from "./reading/schema-errors.js";
export { type Claim, FileTypes } from "./servers/file-types.js";
export { explainMissing, findPrograms, type Program, programsOnPath, shippedPackage } from "./servers/find-program.js";
export { type Launch, prepareLaunch } from "./servers/launch.js";
export { MANAGERS, type Manager, type Step } from "./servers/package-managers.js";
export { chooseServers, type ServerChoice } from "./servers/precedence.js";
export { installAdvice, installedBins, packagesOf, serverFolder } from "./servers/recipes.js";
export { bareExtension, fileTypesOf, languagesOf, type Origin, type ServerSpec } from "./servers/spec.js";
export type { Settings } from "./settings/layers.js";
export type { AbsentServers } from "./settings/losses.js";
export { setTrust } from "./settings/trust.js";
export { type InstalledPlugin, installedPlugins, type OptionValue, pluginOptions } from "./user-state.js";

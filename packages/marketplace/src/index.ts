export type { Context } from "./context.js";
export { fileTypesOf, type PluginSummary, type ServerSummary } from "./describe.js";
export { findPlugin } from "./find.js";
export { listPlugins, type PluginDetails, pluginDetails } from "./inspect.js";
export { installPlugin, type NotUpdated, updatePlugins } from "./install.js";
export type { Installation, Overlap } from "./installation.js";
export { setEnabled, uninstallPlugin } from "./installed.js";
export {
  addMarketplace,
  listMarketplaces,
  type MarketplaceSummary,
  removeMarketplace,
  updateMarketplaces,
} from "./marketplaces.js";
export { configurePlugin, describeOptions, type OptionSummary } from "./options.js";
export { releasePlugin } from "./release/release.js";
export { scaffoldPlugin } from "./scaffold.js";
export { type SearchHit, searchPlugins } from "./search.js";
export { type Validation, validate } from "./validate.js";

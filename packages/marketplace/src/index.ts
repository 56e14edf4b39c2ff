export type { Context } from "./context.js";
export { fileTypesOf, type PluginSummary, type ServerSummary } from "./describe.js";
export { findPlugin, listPlugins, type PluginDetails, pluginDetails } from "./inspect.js";
export { configurePlugin, describeOptions, type OptionSummary } from "./options.js";
export { type Validation, validate } from "./validate.js";

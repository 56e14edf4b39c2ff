export { scaffoldPlugin } from "./init.js";
export { describeStep, planInstall } from "./install-server/plan.js";
export { runInstall } from "./install-server/run.js";
export { renderPluginTest } from "./plugin-test/report.js";
export { type PluginTestOptions, testPlugin } from "./plugin-test/test-plugin.js";
export { type Release, releasePlugin } from "./release/release.js";
export { type Validation, validate } from "./validate.js";

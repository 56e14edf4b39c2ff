export {
  type Environment,
  formatProblem,
  isRecord,
  LsphostError,
  messageOf,
  type Problem,
  scrubEnvironment,
  userFolders,
  VERSION,
} from "@lsphost/loader";
export type { ActionInfo } from "./actions/action.js";
export { REQUEST_FIELDS } from "./actions/fields.js";
export { ACTIONS, renderResult, TEXT_LIMIT } from "./actions/index.js";
export { Availability } from "./availability.js";
export { TRANSIENT } from "./check/callers.js";
export { renderDoctor } from "./doctor.js";
export { createHost, type Host } from "./host.js";
export { type PluginTestOptions, testPlugin } from "./plugin-test/index.js";
export { renderPluginTest } from "./plugin-test/report.js";
export { counted, oneLine, PLAIN, printable, type Style } from "./render.js";
export type * from "./types.js";
export { findWorkspace, isUnder, realPath, workTreeAbove } from "./workspace/root.js";

export type { CommandRun as Session } from "./command-run.js";
export { EXIT } from "./output.js";

export type { Feature } from "./capabilities.js";
export { type Diagnoses, ServerClient } from "./client.js";
export type { DiagnosticsMethod, FileChange } from "./dialects/generic.js";
export type { Project } from "./documents.js";
export { ServerError } from "./errors.js";
export { ServerLog } from "./log.js";
export type { Command } from "./process.js";
export { toPath, toUri } from "./uri.js";

export type { Feature } from "./capabilities.js";
export { type Scope, ServerClient } from "./client.js";
export type { FileChange } from "./dialects/generic.js";
export { rangeOf, type Span, TsserverDialect } from "./dialects/tsserver.js";
export type { Project } from "./documents.js";
export { ServerError } from "./errors.js";
export { ServerLog } from "./log.js";
export type { Command } from "./process.js";
export { toPath, toUri } from "./uri.js";

export { type Diagnosis, type Scope, ServerClient } from "./client.js";
export { marksEveryListIncomplete } from "./dialects/completion-lists.js";
export { rangeOf, type Span, TsserverDialect } from "./dialects/tsserver.js";
export type { Feature } from "./session/capabilities.js";
export type { Builds, FileChange, Project } from "./session/project.js";
export { type Fault, ServerError } from "./transport/errors.js";
export { ServerLog } from "./transport/log.js";
export { toPath, toUri } from "./transport/uri.js";

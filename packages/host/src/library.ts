// What `import ... from "lsphost"` gives. Every name here is a promise to keep.
export { LsphostError, type Problem } from "@lsphost/loader";
export { renderResult } from "./actions/index.js";
export type { ToolCall } from "./check/edit-watch.js";
export type { DoctorReport } from "./doctor.js";
export { createHost, type Host, type HostOptions } from "./host.js";
export type * from "./types.js";

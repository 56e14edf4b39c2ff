export type { DaemonIdentity } from "./address.js";
export { DaemonLink } from "./client.js";
export { DaemonLost, DaemonUnavailable, isLsphostError } from "./errors.js";
export { InProcessLink } from "./in-process.js";
export type { CallOptions, Link, MethodContext, Methods } from "./link.js";
export { reportFailedStart } from "./parent.js";
export { serve } from "./server.js";

export type { Identity } from "./address.js";
export { DaemonLink, SocketDenied } from "./client.js";
export { InProcessLink } from "./in-process.js";
export { type CallOptions, DaemonLost, type Link, type MethodContext, type Methods } from "./link.js";
export { serve } from "./server.js";

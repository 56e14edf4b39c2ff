export type { Identity } from "./address.js";
export { DaemonLink, SocketDenied } from "./client.js";
export { InProcessLink } from "./in-process.js";
export type { CallOptions, Link, MethodContext, Methods } from "./link.js";
export { serve } from "./server.js";

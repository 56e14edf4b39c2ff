// What `import ... from "lsphost"` gives. Every name here is a promise to keep.
import { renderResult as render } from "./actions/index.js";
import type { Result } from "./model/types.js";

export { LsphostError, type Problem } from "@lsphost/base";
export { createHost, type Host, type HostOptions } from "./host.js";
export type * from "./model/types.js";

/** The result of `action` as the command line prints it. */
export const renderResult: (action: string, result: Result<unknown>) => string = render;

import type { Dialect } from "./dialect.js";
import { GoplsDialect } from "./gopls.js";
import { PyrightDialect } from "./pyright.js";
import { RustAnalyzerDialect } from "./rust-analyzer.js";

/** These set `isIncomplete` on whole lists too, only so that an editor asks again after each key. */
export function marksEveryListIncomplete(dialect: Dialect): boolean {
  return [GoplsDialect, PyrightDialect, RustAnalyzerDialect].some((known) => dialect instanceof known);
}

import type { Session } from "../session/session.js";
import { BiomeDialect } from "./biome.js";
import { ClangdDialect } from "./clangd.js";
import { DenoDialect } from "./deno.js";
import type { Dialect } from "./dialect.js";
import { ESLINT_COMMAND, EslintDialect } from "./eslint.js";
import { GenericDialect } from "./generic.js";
import { GOPLS_COMMAND, GoplsDialect } from "./gopls.js";
import { IntelephenseDialect } from "./intelephense.js";
import { JdtlsDialect } from "./jdtls.js";
import { PylspDialect } from "./pylsp.js";
import { PyrightDialect } from "./pyright.js";
import { RustAnalyzerDialect } from "./rust-analyzer.js";
import { SavedFilesDialect } from "./saved-files.js";
import { SVELTE_COMMAND, SvelteDialect } from "./svelte.js";
import { TSSERVER_COMMAND, TsserverDialect } from "./tsserver.js";
import { TypeScriptDialect } from "./typescript.js";
import { isVolar, VolarDialect } from "./volar.js";

/** Goes by what the server says of itself, so that anybody's manifest for it gets the same treatment. */
export function chooseDialect(session: Session, greeting: string[]): Dialect {
  const name = session.serverInfo?.name.toLowerCase() ?? "";
  if (session.capabilities.hasCommand(TSSERVER_COMMAND)) return new TsserverDialect(session);
  if (session.capabilities.hasCommand(GOPLS_COMMAND)) return new GoplsDialect(session);
  if (session.capabilities.hasCommand(ESLINT_COMMAND)) return new EslintDialect(session);
  if (session.capabilities.hasCommand(SVELTE_COMMAND)) return new SvelteDialect(session);
  if (isVolar(session)) return new VolarDialect(session);
  if (name === "biome_lsp") return new BiomeDialect(session);
  if (name.startsWith("jdt language server")) return new JdtlsDialect(session);
  if (name === "elixirls" || name === "metals" || /fortls - Fortran/.test(session.process.stderrTail))
    return new SavedFilesDialect(session);
  if (name === "typescript-go" || name === "typescript") return new TypeScriptDialect(session);
  if (name === "deno-language-server") return new DenoDialect(session);
  if (name === "rust-analyzer") return new RustAnalyzerDialect(session);
  if (name === "clangd") return new ClangdDialect(session);
  if (name === "pylsp") return new PylspDialect(session);
  // pyright names itself only in its log.
  if (name.endsWith("pyright") || greeting.some((line) => /pyright language server/i.test(line))) {
    return new PyrightDialect(session);
  }
  if (greeting.some((line) => /^Initialising intelephense/.test(line))) return new IntelephenseDialect(session);
  return new GenericDialect(session);
}

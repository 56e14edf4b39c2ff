import type { parse } from "@babel/parser";
import { LRUCache } from "lru-cache";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Configuration } from "../configurations.js";
import { type Mention, type ModuleImport, type ModuleSummary, summarizeModule } from "./module-summary.js";
import { nearestManifest, resolveImport } from "./resolve.js";

const MAX_CACHED_CHARACTERS = 8_000_000;
/** TypeScript's codes for the same faults. */
const CODES = { noModule: 2307, noExport: 2305, noDefault: 1192 };

const summaries = new LRUCache<string, { text: string; summary: ModuleSummary | undefined }>({
  maxSize: MAX_CACHED_CHARACTERS,
  sizeCalculation: ({ text }) => text.length + 1,
});

type Fault = [place: Mention, code: number, message: string];

/** Without `checkJs`, TypeScript says nothing of an import that cannot load. */
export async function brokenImports(
  file: string,
  read: (file: string) => string,
  configOf: (file: string) => Configuration | undefined,
): Promise<Diagnostic[]> {
  const text = read(file);
  const isChecked = configOf(file)?.json.compilerOptions?.checkJs || /^\s*\/\/\s*@ts-check\b/m.test(text);
  if (isChecked || !/\b(import|require|from)\b/.test(text)) return [];

  const linker = new Linker((await import("@babel/parser")).parse, read, configOf);
  const document = TextDocument.create("", "", 0, text);
  return linker.faultsIn(file).map(([{ start, end }, code, message]) => ({
    range: { start: document.positionAt(start), end: document.positionAt(end) },
    severity: 1,
    source: "lsphost",
    code,
    message,
  }));
}

class Linker {
  constructor(
    private readonly parser: typeof parse,
    private readonly read: (file: string) => string,
    private readonly configOf: (file: string) => Configuration | undefined,
  ) {}

  faultsIn(file: string): Fault[] {
    return (this.summaryOf(file)?.imports ?? []).flatMap((imported) => this.faultsOf(imported, file));
  }

  private faultsOf({ specifier, names, isRequire }: ModuleImport, importer: string): Fault[] {
    const target = resolveImport(specifier.text, importer, this.configOf(importer));
    if (target === "unknown") return [];
    if (target === "missing") return [[specifier, CODES.noModule, `Cannot find module '${specifier.text}'.`]];
    return names.flatMap((name): Fault[] => {
      const isDefault = name.text === "default" && !isRequire;
      if (
        isDefault ? this.hasDefault(target.file) : name.text in {} || this.mayExport(target.file, name.text, new Set())
      )
        return [];
      if (isDefault) return [[name, CODES.noDefault, `Module '${specifier.text}' has no default export.`]];
      return [[name, CODES.noExport, `Module '${specifier.text}' has no exported member '${name.text}'.`]];
    });
  }

  /** A CommonJS module is its own default. */
  private hasDefault(file: string): boolean {
    const summary = this.summaryOf(file);
    if (!summary || summary.isOpen || summary.exports.has("default")) return true;
    const isModuleByName = file.endsWith(".mjs") || (!file.endsWith(".cjs") && nearestManifest(file).type === "module");
    return !summary.hasModuleSyntax && !isModuleByName;
  }

  private mayExport(file: string, name: string, seen: Set<string>): boolean {
    if (seen.has(file)) return false;
    seen.add(file);
    const summary = this.summaryOf(file);
    if (!summary || summary.isOpen || summary.exports.has(name)) return true;
    return summary.stars.some((star) => {
      const target = resolveImport(star, file, this.configOf(file));
      return target === "unknown" || (target !== "missing" && this.mayExport(target.file, name, seen));
    });
  }

  private summaryOf(file: string): ModuleSummary | undefined {
    const text = this.read(file);
    const known = summaries.get(file);
    if (known?.text === text) return known.summary;
    const summary = summarizeModule(this.parser, text, file);
    summaries.set(file, { text, summary });
    return summary;
  }
}

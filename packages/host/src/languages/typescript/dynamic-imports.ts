import path from "node:path";
import type { Range } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { ItemMaker } from "../../files/item-maker.js";
import type { Item } from "../../model/types.js";
import type { Navigator } from "../language.js";

const DYNAMIC_IMPORT = /(?<!typeof\s+)\bimport\s*\(\s*(?:\/\*.*?\*\/\s*)*["'`]([^"'`\n]+)["'`]\s*,?\s*\)/dg;
/** What follows an `import()` that takes one named export, or precedes one that is taken apart. */
const TAKES_NAMES_AFTER =
  /^\s*\)?\s*\.\s*(then\(\s*(async\s*)?(\(\s*\{(?!\s*default\b)|\(?(\w+)\)?\s*=>\s*(\(\{\s*default:\s*)?\4\.)|(?!then|catch|finally)\w)/;
const TAKES_NAMES_BEFORE = /\{(?![^}]*\bdefault\b)[^{}]*\}\s*=\s*await\s*$/;

/** `lazy(() => import("./cart"))` uses the default export of cart.ts without naming it, and TypeScript does not list it. */
export async function withDynamicImports(navigator: Navigator, word: string, known: Item[]): Promise<Item[]> {
  const { client, files, snapshot, locate } = navigator;
  const modules = new Set(known.filter((use) => exportsAsDefault(use, word)).map((use) => use.path));
  if (modules.size === 0) return known;
  const found = [...known];
  for (const file of client.session.options.project.files()) {
    for (const { specifier, range } of snapshot.derive(file, wholeModuleImportsIn)) {
      if (![...modules].some((module) => mayLeadTo(specifier, module))) continue;
      if (known.some((use) => use.path === files.display(file) && use.line === range.start.line + 1)) continue;
      const targets = await locate("textDocument/definition", { file, position: range.start });
      if (targets.some((target) => modules.has(target.path)))
        found.push(new ItemMaker(files, snapshot).at(file, range));
    }
  }
  return found;
}

function exportsAsDefault({ text, column, endColumn }: Item, word: string): boolean {
  const [before, after] = [text.slice(0, column - 1), text.slice(endColumn - 1)];
  const isDeclared = /\bexport\s+default\s+((async|abstract|function|class)\b[\s*]*)*$/.test(before);
  const isReexported =
    /\bexport\s*\{/.test(before) && /^\s*[,}]/.test(after) && text.slice(column - 1, endColumn - 1) === "default";
  return (
    isDeclared ||
    isReexported ||
    /^\s+as\s+default\b/.test(after) ||
    (word === "default" && /\bexport\s+$/.test(before))
  );
}

/** A relative path must hold the module's name, or that of its folder. Any other may be an alias. */
function mayLeadTo(specifier: string, module: string): boolean {
  return !specifier.startsWith(".") || module.includes(path.posix.parse(specifier).name.replace(/^\.+$/, ""));
}

function wholeModuleImportsIn(text: string): { specifier: string; range: Range }[] {
  const document = TextDocument.create("", "", 0, text);
  const imports = [...text.matchAll(DYNAMIC_IMPORT)].flatMap(({ 0: call, 1: specifier = "", index, indices }) => {
    const [before, after] = [
      text.slice(Math.max(0, index - 200), index),
      text.slice(index + call.length, index + call.length + 200),
    ];
    if (TAKES_NAMES_BEFORE.test(before) || TAKES_NAMES_AFTER.test(after)) return [];
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return { specifier, range: { start: document.positionAt(start), end: document.positionAt(end) } };
  });
  return structuredClone(imports);
}

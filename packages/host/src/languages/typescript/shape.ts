import { createHash } from "node:crypto";
import type { parse } from "@babel/parser";
import type { ExportNamedDeclaration, ImportDeclaration, Node, Statement } from "@babel/types";
import { detached } from "../../model/collections.js";

/** Stands for every name of a module. */
export const EVERYTHING = "*";
/** Keys of a shape, besides plain top-level names. */
export const EXPORTED = "export ";
export const GLOBAL = "<global>";
export const LOOSE = "<statements>";

const LAYOUT_KEYS = new Set(["start", "end", "loc", "range", "extra", "comments"]);
const SPECIFIER = /\b(?:from|import|require|module|path\s*=)\s*(?:\(\s*)?(?:\/\*.*?\*\/\s*)?["'`]([^"'`\n]+)["'`]/g;

/** One top-level name, as other declarations and other files can see it. */
export interface Binding {
  /** Differs whenever its type can. */
  surface: string;
  mentions: string[];
  /** Set if the name is imported or re-exported. */
  from?: { specifier: string; name: string };
}

export interface Shape {
  bindings: Map<string, Binding>;
  /** The specifiers of `export * from`. */
  stars: string[];
}

/** Every string that may be a module specifier. It needs no parse, so it is cheap enough for all files. */
export function specifiersIn(text: string): string[] {
  return detached([...text.matchAll(SPECIFIER)].map(([, specifier]) => specifier ?? ""));
}

export function shapeOf(parser: typeof parse, text: string, file: string): Shape {
  // JavaScript keeps its types in comments and assignments, which are not followed here.
  if (!/\.[cm]?tsx?$/.test(file)) return opaqueShape(text, file);
  try {
    const { program, comments } = parser(text, {
      sourceType: "module",
      errorRecovery: true,
      attachComment: false,
      createImportExpressions: true,
      plugins: [
        ["typescript", { dts: /\.d\.[cm]?ts$/.test(file) }],
        "decorators-legacy",
        ...(file.endsWith("x") ? ["jsx" as const] : []),
      ],
    });
    const reader = new ShapeReader();
    for (const statement of program.body) reader.read(statement);
    for (const { value } of comments ?? []) {
      if (/^\/\s*<reference/.test(value)) reader.bind(GLOBAL, value);
      else if (value.includes("@jsx")) reader.bind(EXPORTED + EVERYTHING, value);
    }
    const isModule = program.body.some(({ type }) => /^(Import|Export|TSExportAssignment)/.test(type));
    return structuredClone(reader.finish(isModule, text));
  } catch {
    return opaqueShape(text, file);
  }
}

/** Any change to it, or to what it imports, counts as a change to all that it exports. */
function opaqueShape(text: string, file: string): Shape {
  const bindings = new Map(specifiersIn(text).map(wholeImport));
  const whole = { surface: digest(text), mentions: [...bindings.keys()] };
  const isModule =
    /\.(json|[cm]js|vue|svelte|astro)$/.test(file) || /^\s*(import|export)\b|\b(require\(|exports\b)/m.test(text);
  bindings.set(EXPORTED + EVERYTHING, whole);
  if (!isModule || /\bdeclare\s+(global|module)\b/.test(text)) bindings.set(GLOBAL, whole);
  return { bindings, stars: [] };
}

function wholeImport(specifier: string): [string, Binding] {
  return [`import ${specifier}`, { surface: "", mentions: [], from: { specifier, name: EVERYTHING } }];
}

class ShapeReader {
  private readonly bindings = new Map<string, Binding>();
  private readonly stars: string[] = [];

  read(node: Statement): void {
    if (node.type === "ImportDeclaration") {
      this.readImport(node);
    } else if (node.type === "ExportAllDeclaration") {
      this.stars.push(`${node.exportKind === "type" ? "type " : ""}${node.source.value}`);
    } else if (node.type === "ExportNamedDeclaration") {
      this.readExport(node);
    } else if (node.type === "ExportDefaultDeclaration") {
      if ("id" in node.declaration && node.declaration.id) this.declare(node.declaration);
      this.bind(`${EXPORTED}default`, node.declaration);
    } else if (node.type === "TSExportAssignment") {
      this.bind(EXPORTED + EVERYTHING, node);
    } else {
      const names = this.declare(node);
      if ("isExport" in node && node.isExport) this.exportAll(names);
    }
  }

  /** Overloads and merged declarations add up under one key. */
  bind(key: string, syntax: unknown, from?: Binding["from"]): void {
    const known = this.bindings.get(key);
    const mentions = new Set(known?.mentions);
    const surface = digest((known?.surface ?? "") + surfaceOf(syntax, mentions));
    this.bindings.set(key, { surface, mentions: [...mentions], from: from ?? known?.from });
  }

  finish(isModule: boolean, text: string): Shape {
    const { bindings, stars } = this;
    // What `import()` and `require()` take from a module is not followed by name.
    for (const [call, specifier = ""] of text.matchAll(SPECIFIER)) {
      if (/^(\w+\s*\(|module)/.test(call)) bindings.set(...wholeImport(specifier));
    }
    for (const binding of bindings.values()) binding.mentions = binding.mentions.filter((name) => bindings.has(name));
    if (!isModule && bindings.size > 0)
      bindings.set(GLOBAL, { surface: bindings.get(GLOBAL)?.surface ?? "", mentions: [...bindings.keys()] });
    return { bindings, stars };
  }

  private readImport({ specifiers, importKind, source: { value: specifier } }: ImportDeclaration): void {
    if (specifiers.length === 0) this.bind(`effect ${specifier}`, "", { specifier, name: "<none>" });
    for (const item of specifiers) {
      let name = item.type === "ImportDefaultSpecifier" ? "default" : EVERYTHING;
      if (item.type === "ImportSpecifier") name = nameOf(item.imported);
      this.bind(item.local.name, [importKind, item, specifier], { specifier, name });
    }
  }

  private readExport({ declaration, specifiers, exportKind, source }: ExportNamedDeclaration): void {
    if (declaration) this.exportAll(this.declare(declaration));
    for (const item of specifiers) {
      const name = item.type === "ExportSpecifier" ? nameOf(item.local) : EVERYTHING;
      const from = source ? { specifier: source.value, name } : undefined;
      this.bind(EXPORTED + nameOf(item.exported), [exportKind, item, source?.value], from);
    }
  }

  private exportAll(names: string[]): void {
    for (const name of names) this.bind(EXPORTED + name, { type: "Identifier", name });
  }

  private declare(node: Node): string[] {
    if (node.type === "VariableDeclaration") {
      return node.declarations.flatMap((declarator) => {
        const names = new Set<string>();
        surfaceOf({ ...declarator.id, typeAnnotation: null }, names);
        for (const name of names) this.bind(name, [node.kind, node.declare, declarator]);
        return [...names];
      });
    }
    const id = "id" in node ? node.id : undefined;
    const augments = node.type === "TSModuleDeclaration" && (node.kind === "global" || id?.type === "StringLiteral");
    if (augments || node.type === "TSNamespaceExportDeclaration") this.bind(GLOBAL, node);
    else if (id?.type !== "Identifier") this.bind(LOOSE, node);
    else {
      this.bind(id.name, node);
      return [id.name];
    }
    return [];
  }
}

export function starSpecifier(star: string): string {
  return star.replace(/^type /, "");
}

/** Serializes syntax without its layout, or the bodies of functions that declare what they return. */
function surfaceOf(syntax: unknown, mentions: Set<string>): string {
  return JSON.stringify(syntax, function (this: Record<string, unknown>, key, value) {
    if (LAYOUT_KEYS.has(key) || (key === "body" && this.returnType)) return undefined;
    if (key === "name" && typeof value === "string") mentions.add(value);
    if (key === "value" && this.type === "StringLiteral") mentions.add(`import ${value}`);
    if (key === "cooked") mentions.add(`import ${value}`);
    return value;
  });
}

function nameOf(node: Node): string {
  return node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : EVERYTHING;
}

function digest(text: string): string {
  return createHash("sha1").update(text).digest("base64");
}

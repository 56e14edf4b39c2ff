import type { parse } from "@babel/parser";
import type { CallExpression, ExportNamedDeclaration, ImportDeclaration, LVal, Node } from "@babel/types";

/** A name or a specifier, with its offsets in the text. */
export interface Mention {
  text: string;
  start: number;
  end: number;
}

export interface ModuleImport {
  specifier: Mention;
  names: Mention[];
  isRequire: boolean;
}

/** What one module needs of others, and what it gives. */
export interface ModuleSummary {
  imports: ModuleImport[];
  exports: Set<string>;
  /** The specifiers of `export * from`. */
  stars: string[];
  hasModuleSyntax: boolean;
  /** Whether it may export names that cannot be read off its text. */
  isOpen: boolean;
}

/** Undefined for a text that does not parse. */
export function summarizeModule(parser: typeof parse, text: string, file: string): ModuleSummary | undefined {
  try {
    const isTypeScript = /\.[cm]?tsx?$/.test(file);
    const { program } = parser(text, {
      sourceType: "unambiguous",
      errorRecovery: true,
      attachComment: false,
      allowReturnOutsideFunction: true,
      createImportExpressions: true,
      plugins: [
        isTypeScript ? "typescript" : "flow",
        "decorators-legacy",
        ...(/ts$/.test(file) ? [] : ["jsx" as const]),
      ],
    });
    return new ModuleReader(program).summary;
  } catch {
    return undefined;
  }
}

class ModuleReader {
  readonly summary: ModuleSummary = {
    imports: [],
    exports: new Set(),
    stars: [],
    hasModuleSyntax: false,
    isOpen: false,
  };
  /** The variables that hold a whole module. */
  private readonly namespaces = new Map<Node, ModuleImport>();
  private readonly calledMembers: [holder: string, member: Mention][] = [];
  /** The identifiers that are neither a property's name nor the object of one, and so may declare a variable. */
  private readonly bareNames: string[] = [];

  constructor(program: Node) {
    this.visit(program, []);
    for (const [variable, imported] of this.namespaces) {
      const { text: name } = mentionOf(variable);
      if (this.bareNames.indexOf(name) !== this.bareNames.lastIndexOf(name)) continue;
      imported.names.push(...this.calledMembers.flatMap(([holder, member]) => (holder === name ? member : [])));
    }
  }

  /** `above` has the nearest node first. */
  private visit(node: Node, above: Node[]): void {
    this.read(node, above);
    above.unshift(node);
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") this.visit(child, above);
    above.shift();
  }

  private read(node: Node, above: Node[]): void {
    const { summary } = this;
    const [parent] = above;
    const isTopLevel = parent?.type === "Program";
    if (isTopLevel && /^(Import|Export)/.test(node.type)) summary.hasModuleSyntax = true;
    if (node.type === "ImportDeclaration") this.readImport(node);
    else if (node.type === "ExportNamedDeclaration" && isTopLevel) this.readExport(node);
    else if (node.type === "ExportDefaultDeclaration") summary.exports.add("default");
    else if (node.type === "ExportAllDeclaration") summary.stars.push(this.need(node.source).specifier.text);
    else if (/^(TSExportAssignment|DeclareExport)/.test(node.type)) summary.isOpen = true;
    else if (node.type === "ImportExpression" && node.source.type === "StringLiteral" && !isOptional(above))
      this.need(node.source);
    else if (node.type === "CallExpression") this.readCall(node, above);
    else if (node.type === "Identifier" && parent?.type !== "MemberExpression") this.bareNames.push(node.name);
    if (isExportsObject(node, parent)) this.readCommonJsExport(node, above);
  }

  private need(source: Node, isRequire: boolean = false): ModuleImport {
    const imported = { specifier: mentionOf(source), names: [], isRequire };
    this.summary.imports.push(imported);
    return imported;
  }

  private readImport({ source, specifiers, importKind }: ImportDeclaration): void {
    if (importKind && importKind !== "value") return;
    const imported = this.need(source);
    for (const item of specifiers) {
      if (item.type === "ImportNamespaceSpecifier") this.namespaces.set(item.local, imported);
      else if (item.type === "ImportDefaultSpecifier")
        imported.names.push({ ...mentionOf(item.local), text: "default" });
      else if (!item.importKind || item.importKind === "value") imported.names.push(mentionOf(item.imported));
    }
  }

  private readExport({ declaration, specifiers, source, exportKind }: ExportNamedDeclaration): void {
    const imported = source && exportKind !== "type" ? this.need(source) : undefined;
    for (const item of specifiers) {
      this.summary.exports.add(mentionOf(item.exported).text);
      if (item.type === "ExportSpecifier") imported?.names.push(mentionOf(item.local));
    }
    const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
    for (const one of declared) {
      for (const name of one && "id" in one && one.id ? namesIn(one.id as LVal) : []) this.summary.exports.add(name);
    }
  }

  private readCall({ callee, arguments: [source] }: CallExpression, above: Node[]): void {
    if (callee.type === "MemberExpression" && callee.object.type === "Identifier" && !callee.computed)
      this.calledMembers.push([callee.object.name, mentionOf(callee.property)]);
    if (!isNamed(callee, "require") || source?.type !== "StringLiteral" || isOptional(above)) return;
    const imported = this.need(source, true);
    const [parent, grandparent] = above;
    if (parent?.type === "MemberExpression" && !parent.computed && grandparent?.type !== "AssignmentExpression")
      imported.names.push(mentionOf(parent.property));
    if (parent?.type !== "VariableDeclarator") return;
    if (parent.id.type === "Identifier") this.namespaces.set(parent.id, imported);
    for (const property of parent.id.type === "ObjectPattern" ? parent.id.properties : []) {
      if (property.type === "ObjectProperty" && !property.computed && property.value.type !== "AssignmentPattern")
        imported.names.push(mentionOf(property.key));
    }
  }

  /** Only `exports.name` and `module.exports = { name }` are followed. After any other use, every name may be there. */
  private readCommonJsExport(exportsObject: Node, [parent, grandparent]: Node[]): void {
    const { summary } = this;
    if (parent?.type === "MemberExpression" && parent.object === exportsObject && !parent.computed) {
      if (grandparent?.type === "AssignmentExpression") summary.exports.add(mentionOf(parent.property).text);
      return;
    }
    const isReplaced = parent?.type === "AssignmentExpression" && grandparent?.type === "ExpressionStatement";
    if (!isReplaced || parent.right.type !== "ObjectExpression") summary.isOpen = true;
    else {
      for (const property of parent.right.properties) {
        if (property.type === "SpreadElement" || property.computed) summary.isOpen = true;
        else summary.exports.add(mentionOf(property.key).text);
      }
    }
  }
}

/** `exports`, `module.exports`, or a `module` that is handed on. */
function isExportsObject(node: Node, parent: Node | undefined): boolean {
  if (node.type === "MemberExpression")
    return isNamed(node.object, "module") && mentionOf(node.property).text === "exports";
  if (parent?.type === "MemberExpression") return parent.object === node && isNamed(node, "exports");
  const isCompared = parent?.type === "BinaryExpression" || parent?.type === "ObjectProperty";
  return isNamed(node, "exports") || (isNamed(node, "module") && !isCompared);
}

/** The program goes on without what it loads inside `try`, or follows with `.catch`. */
function isOptional(above: Node[]): boolean {
  return above.some(
    (node, index) =>
      (node.type === "TryStatement" && !!node.handler && node.block === above[index - 1]) ||
      (node.type === "MemberExpression" && isNamed(node.property, "catch")),
  );
}

function namesIn(pattern: Node | null): string[] {
  if (pattern?.type === "ObjectPattern") return pattern.properties.flatMap(namesIn);
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  if (pattern?.type === "ObjectProperty") return namesIn(pattern.value);
  if (pattern?.type === "AssignmentPattern") return namesIn(pattern.left);
  if (pattern?.type === "RestElement") return namesIn(pattern.argument);
  return pattern?.type === "Identifier" ? [pattern.name] : [];
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

function mentionOf(node: Node): Mention {
  const text = node.type === "Identifier" ? node.name : "value" in node ? String(node.value) : "";
  return { text, start: node.start ?? 0, end: node.end ?? 0 };
}

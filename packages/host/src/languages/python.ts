import path from "node:path";
import type { Parser, SyntaxNode } from "@lezer/common";
import { detached, type Language, transitiveUsers } from "./language.js";

/** A body shows outside if it declares attributes or globals, makes a generator, or marks the function as abstract. */
const SHOWS_OUTSIDE = /\b(global|yield|NotImplementedError)\b/;

export const python: Language = {
  extensions: [".py"],
  isConfiguration: (file) => /[\\/](pyrightconfig\.json|pyproject\.toml)$/.test(file),
  isInstalledPackage: (file) => /[\\/]site-packages[\\/]/.test(file),

  async dependents(changes, sources) {
    const { parser } = await import("@lezer/python");
    const visible = changes
      .filter(
        ({ before, after }) =>
          before === null || after === null || surfaceOf(parser, before) !== surfaceOf(parser, after),
      )
      .map(({ file }) => file);
    const root = visible.some((file) => file.endsWith("builtins__.pyi") || file.endsWith("builtins.pyi"));
    return { root, files: transitiveUsers(visible, sources, moduleNames, importedNames) };
  },
};

/** Imports are matched by a module's last name, which holds wherever the search path starts. */
function moduleNames(file: string): string[] {
  const { dir, name } = path.parse(file);
  return [(name === "__init__" ? path.basename(dir) : name).replace(/-stubs$/, "")];
}

function importedNames(text: string, file: string): string[] {
  const statements = text
    .replace(/\\\r?\n/g, " ")
    .matchAll(/(?:\bfrom[ \t]*(\.*)([^\s]*)[ \t]*)?\bimport\b[ \t]*(\((?:#.*|[^)#])*|.*)/g);
  return detached(
    [...statements].flatMap(([, dots, module = "", names = ""]) => {
      const words = `${module} ${names}`.match(/[\p{L}\p{N}_]+/gu) ?? [];
      return dots && !module ? [path.basename(path.join(file, "../".repeat(dots.length))), ...words] : words;
    }),
  );
}

/** The code without comments, layout, or the bodies of functions that declare what they return. */
function surfaceOf(parser: Parser, text: string): string {
  const kept: string[] = [];
  let hasErrors = false;
  parser.parse(text).iterate({
    enter({ node, type, from, to }) {
      hasErrors ||= type.isError;
      const source = (): string => text.slice(from, to);
      if (type.name === "Comment") {
        if (/^#\s*(type|pyright):/.test(source())) kept.push(source());
        return false;
      }
      if (type.name === "Body" && isHidden(node, text)) return false;
      const isLeaf = !node.firstChild || type.name.endsWith("String");
      kept.push(isLeaf ? source() : `${type.name}(`);
      return !isLeaf;
    },
    leave: () => void kept.push(")"),
  });
  return hasErrors ? text : kept.join(" ");
}

function isHidden(body: SyntaxNode, text: string): boolean {
  const definition = body.parent;
  if (definition?.name !== "FunctionDefinition" || !definition.getChild("TypeDef")) return false;
  if (SHOWS_OUTSIDE.test(text.slice(body.from, body.to))) return false;
  let hasWork = false;
  let setsAttribute = false;
  body.cursor().iterate(({ node, name, from }) => {
    if (from >= body.to) return false;
    hasWork ||= name === "CallExpression" || /^(Return|Assign|Update|If|For|While|With|Try)Statement$/.test(name);
    setsAttribute ||= name === "MemberExpression" && node.getChild("PropertyName") !== null && isAssignedTo(node);
    return true;
  });
  return hasWork && !setsAttribute;
}

function isAssignedTo(member: SyntaxNode): boolean {
  let target = member;
  while (target.parent && /^(Tuple|Array|Parenthesized)Expression$/.test(target.parent.name)) target = target.parent;
  const statement = target.parent;
  if (statement?.name !== "AssignStatement") return /^(Update|For|With)Statement$/.test(statement?.name ?? "");
  return target.from < (statement.getChildren("AssignOp").at(-1)?.from ?? statement.to);
}

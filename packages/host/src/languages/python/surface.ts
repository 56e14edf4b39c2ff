import type { Parser, SyntaxNode } from "@lezer/common";

/** A body shows outside if it declares attributes or globals, makes a generator, or marks the function as abstract. */
const SHOWS_OUTSIDE = /\b(global|yield|NotImplementedError)\b/;

/** The code without comments, layout, or the bodies of functions that declare what they return. */
export function pythonSurfaceOf(parser: Parser, text: string): string {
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

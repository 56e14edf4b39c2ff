import path from "node:path";
import type { Item } from "../../model/types.js";
import type { Navigator } from "../language.js";

/** TypeScript's hierarchy stops at the edge of a project and at `require`, and its references do not. */
export async function callsAmongUses({ files, outline }: Navigator, uses: Item[], known: Item[]): Promise<Item[]> {
  const covered = new Set(known.map((item) => item.path));
  const calls: Item[] = [];
  for (const use of uses.filter((one) => !covered.has(one.path) && isCall(one))) {
    const { file, position } = files.targetOf(use);
    const around = (await outline(file)).filter(
      ({ extent }) => extent.start.line <= position.line && position.line <= extent.end.line,
    );
    const isDeclaration = around.some(
      ({ range: { start } }) => start.line === position.line && start.character === position.character,
    );
    if (isDeclaration) continue;
    const caller = around.findLast(({ kind }) => ["function", "method", "constructor"].includes(kind)) ?? around[0];
    calls.push({ ...use, name: caller?.parts.at(-1) ?? path.basename(file), kind: caller?.kind ?? "module" });
  }
  return calls;
}

function isCall({ text, column, endColumn }: Item): boolean {
  const isJsxTag = text[column - 2] === "<";
  const hasArguments = /^\s*(\?\.|!)?(<.*>)?[(`]/.test(text.slice(endColumn - 1));
  return isJsxTag || (hasArguments && !/\bfunction\W*$/.test(text.slice(0, column - 1)));
}

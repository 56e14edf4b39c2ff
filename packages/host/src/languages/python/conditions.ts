import { occurrencesIn } from "../../model/names.js";
import { splitLines } from "../../model/text.js";

/** What pyright evaluates without running the code. It passes over the branches that these rule out. */
const STATIC = /\b(sys\.platform|sys\.version_info|os\.name|TYPE_CHECKING)\b/g;
const CONDITION = /^(\s*)(?:if|elif|assert)\b.*\b(?:sys\.platform|sys\.version_info|os\.name|TYPE_CHECKING)\b/;

/** If `word` may stand in such a branch: the text with each of those conditions misspelt, and so undecided. */
export function withAllBranches(text: string, word: string): string | undefined {
  const lines = splitLines(text);
  const hidesWord = (line: string, index: number): boolean =>
    CONDITION.test(line) && linesAtStake(lines, index).some((other) => occurrencesIn(other, word).length > 0);
  if (!lines.some(hidesWord)) return undefined;
  const undecided = (line: string): string =>
    line.replace(STATIC, (name) => (name.endsWith(word) ? name : `${name.slice(0, -1)}_`));
  return text.replace(/.+/g, (line) => (CONDITION.test(line) ? undecided(line) : line));
}

/** The branches of the statement at `start`, and if one of them leaves, all that follows in its block. */
function linesAtStake(lines: string[], start: number): string[] {
  const depthOf = (line: string): number => (/^\s*(#|$)/.test(line) ? Number.POSITIVE_INFINITY : line.search(/\S/));
  const [condition = "", ...after] = lines.slice(start);
  const until = (isEnd: (line: string) => boolean): string[] =>
    after.some(isEnd) ? after.slice(0, after.findIndex(isEnd)) : after;
  const depth = depthOf(condition);
  const statement = until((line) => depthOf(line) <= depth && !/^\s*(elif\b|else\b|\))/.test(line));
  const leaves =
    /^\s*assert\b/.test(condition) || [condition, ...statement].some((line) => /\b(return|raise|exit)\b/.test(line));
  if (leaves) return [condition, ...until((line) => depthOf(line) < depth)];
  // The body of a plain `if TYPE_CHECKING:` is always read.
  const isRead = /^\s*if (\w+\.)?TYPE_CHECKING:/.test(condition) && !statement.some((line) => depthOf(line) === depth);
  return isRead ? [] : [condition, ...statement];
}

import { isUtf8 } from "node:buffer";
import type { StructuredPatch, StructuredPatchHunk } from "diff";
import { TextDocument } from "vscode-languageserver-textdocument";
import { decodeSource } from "../files/disk.js";
import { ItemMaker } from "../files/item-maker.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { WORD_CHARACTER } from "../model/names.js";
import type { EditedFile } from "../model/types.js";
import type { Content, FileEdit } from "./plan.js";

/** Finding the shortest diff takes time by the square of its length. Past this many lines, the whole file is shown. */
const MAX_LINES_DIFFED = 2000;
const NO_FILE = "/dev/null";

/** One item for each file, at the first word that differs. */
export function editedFiles(workspace: WorkspaceFiles, changes: FileEdit[]): EditedFile[] {
  return withMovesJoined(changes).map(({ file, before, after, from }) => {
    const [old = "", text = ""] = [before, after].map((content) => (content ? decodeSource(content.bytes) : ""));
    let offset = 0;
    while (old !== text && offset < text.length && old[offset] === text[offset]) offset++;
    while (offset > 0 && WORD_CHARACTER.test(text[offset - 1] ?? "")) offset--;
    const start = TextDocument.create("", "", 0, text).positionAt(offset);
    const item = new ItemMaker(workspace, workspace.snapshot().with(new Map([[file, text]]))).at(file, {
      start,
      end: start,
    });
    if (from) return { ...item, kind: "renamed", from: workspace.display(from) };
    return { ...item, kind: !before ? "created" : !after ? "deleted" : "modified" };
  });
}

/** A unified diff that `git apply` takes. */
export async function diffOf(workspace: WorkspaceFiles, changes: FileEdit[]): Promise<string> {
  const { formatPatch, structuredPatch } = await import("diff");
  const hunksBetween = (old: string, text: string): StructuredPatchHunk[] => {
    const shortest = structuredPatch("", "", old, text, "", "", { context: 3, maxEditLength: MAX_LINES_DIFFED });
    if (shortest) return shortest.hunks;
    const [gone, come] = [wholeHunk(old, "-"), wholeHunk(text, "+")];
    return [
      { oldStart: 1, oldLines: gone.count, newStart: 1, newLines: come.count, lines: [...gone.lines, ...come.lines] },
    ];
  };
  const patches = withMovesJoined(changes).map(({ file, before, after, from }): StructuredPatch => {
    const [old = "", text = ""] = [before, after].map((content) => content?.bytes.toString());
    const isBinary = old !== text && [before, after].some((content) => content && !isUtf8(content.bytes));
    return {
      isGit: true,
      isCreate: !before,
      isDelete: !after,
      isRename: from !== undefined,
      isBinary,
      oldFileName: before ? `a/${workspace.display(from ?? file)}` : NO_FILE,
      newFileName: after ? `b/${workspace.display(file)}` : NO_FILE,
      oldHeader: undefined,
      newHeader: undefined,
      hunks: isBinary ? [] : hunksBetween(old, text),
    };
  });
  return patches.map((patch) => formatPatch(patch)).join("");
}

/** A rename as one change, whose `before` is that of the old file. */
function withMovesJoined(changes: FileEdit[]): FileEdit[] {
  const contents = new Map<string | undefined, Content>(changes.map(({ file, before }) => [file, before]));
  const sources = new Set(changes.map(({ from }) => from));
  return changes
    .filter(({ file }) => !sources.has(file))
    .map((change) => ({ ...change, before: contents.get(change.from) ?? change.before }));
}

function wholeHunk(text: string, sign: string): { count: number; lines: string[] } {
  const lines = text.split("\n").map((line) => sign + line);
  if (lines.at(-1) === sign) return { count: lines.length - 1, lines: lines.slice(0, -1) };
  return { count: lines.length, lines: [...lines, "\\ No newline at end of file"] };
}

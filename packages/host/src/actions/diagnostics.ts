import { counted, diagnosticLine } from "../render.js";
import { bySeverityThenPlace, countSeverities, distinct, Gaps, ItemMaker, isAtLeast } from "../results.js";
import { assignFiles } from "../servers/assign.js";
import { diagnose } from "../servers/diagnose.js";
import type { DiagnosticsResult, Request } from "../types.js";
import { readSource } from "../workspace/text.js";
import type { Action } from "./action.js";

export const diagnostics: Action<DiagnosticsResult> = {
  name: "diagnostics",
  summary: "Errors and warnings in files, folders or the whole workspace",
  inputs: ["path", "paths", "severity"],
  positional: ["[paths...]"],
  example: "src/main.ts",
  reportsFindings: true,
  nothing: "No problems.",
  blank: { errors: 0, warnings: 0, checked: 0 },

  async run(call, request) {
    const { workspace } = call;
    const places = (pathsOf(request) ?? ["."]).map((given) => workspace.locate(given));
    const named = new Set(places.filter(({ isFolder }) => !isFolder).map(({ file }) => file));
    for (const { file, isFolder } of places) {
      // An ignored folder is read when it is asked for, and a file past the limit is refused before any work.
      if (isFolder) workspace.tree.include(file);
      else readSource(file);
    }
    const files = new Set(places.flatMap(({ file, isFolder }) => (isFolder ? workspace.tree.files(file) : file)));
    const gaps = new Gaps(workspace);
    const assigned = await assignFiles(call, [...files], gaps, { isNamed: (file) => named.has(file) });
    if (assigned.size === 0 && gaps.byCause.size === 0)
      gaps.add("No file here has a language server. See: lsphost doctor");

    const maker = new ItemMaker(workspace);
    const keepsFading = request.severity === "hint";
    const answers = await Promise.all(
      [...assigned].map(([server, own]) => diagnose(call, server, { files: own, keepsFading }, maker, gaps)),
    );
    const checked = new Set(answers.flatMap((answer) => [...answer.keys()])).size;
    const found = answers.flatMap((answer) => [...answer.values()].flat());
    const items = distinct(found)
      .filter((item) => isAtLeast(request.severity ?? "hint", item))
      .sort(bySeverityThenPlace);
    return { ...gaps.verdict(checked > 0), items, ...countSeverities(items), checked };
  },

  render({ items, checked, status }, style) {
    if (items.length > 0 || status !== "complete") return items.map((item) => diagnosticLine(item, style));
    return [`No problems in ${counted(checked, "file")}.`];
  },
};

/** `path` and `paths` together; undefined if neither names anything. */
export function pathsOf({ path, paths = [] }: Request): string[] | undefined {
  const all = path === undefined ? paths : [path, ...paths];
  return all.length > 0 ? all : undefined;
}

import { counted } from "@lsphost/base";
import { ItemMaker } from "../files/item-maker.js";
import { Gaps, resultOf } from "../model/gaps.js";
import { bySeverityThenPlace, countSeverities, distinct, isAtLeast, onceAcrossBuilds } from "../model/items.js";
import { diagnosticLine } from "../model/render.js";
import type { DiagnosticsResult, Request } from "../model/types.js";
import { assignFiles } from "../servers/assign.js";
import { runByBuild, withExtraBuilds } from "../servers/builds.js";
import type { Call } from "../servers/call.js";
import { answered, diagnose } from "../servers/diagnose.js";
import { refuseUnreadable } from "../servers/sources.js";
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
    const { files, named } = filesAskedFor(call, pathsOf(request) ?? ["."]);
    const gaps = new Gaps(call.files.display);
    const assigned = await assignFiles(call, files, gaps, { isNamed: (file) => named.has(file) });
    if (assigned.size === 0 && gaps.isEmpty)
      gaps.add({ kind: "no_server", detail: "No file here has a language server.", remedy: "See: lsphost doctor" });

    const maker = new ItemMaker(call.files, call.snapshot);
    const keepsFading = request.severity === "hint";
    const inDefault = [...assigned].map(([server, own]) => ({ server, files: own, others: [] }));
    const jobs = withExtraBuilds(call, inDefault, [], gaps).filter((job) => job.files.length + job.others.length > 0);
    const answers = await runByBuild(call, jobs, ({ server, ...job }) =>
      diagnose(call, server, { ...job, keepsFading }, maker),
    );
    const findings = answers.flatMap((outcomes) => [...answered(outcomes, gaps)]);
    const checked = new Set(findings.map(([file]) => file)).size;
    const items = distinct(onceAcrossBuilds(findings.flatMap(([, found]) => found)))
      .filter((item) => isAtLeast(request.severity ?? "hint", item))
      .sort(bySeverityThenPlace);
    return { ...resultOf(items, gaps.list, checked > 0), ...countSeverities(items), checked };
  },

  render({ items, checked, status }, style) {
    if (items.length > 0 || status !== "complete") return items.map((item) => diagnosticLine(item, style));
    return [`No problems in ${counted(checked, "file")}.`];
  },
};

function filesAskedFor(call: Call, paths: string[]): { files: string[]; named: Set<string> } {
  const { files } = call;
  const places = paths.map((given) => files.locate(given));
  for (const { file, isFolder } of places) {
    // An ignored folder is read when it is asked for, and a file past the limit is refused before any work.
    if (isFolder) files.tree.include(file);
    else refuseUnreadable(call, file);
  }
  const all = new Set(places.flatMap(({ file, isFolder }) => (isFolder ? files.tree.files(file) : file)));
  return { files: [...all], named: new Set(places.filter(({ isFolder }) => !isFolder).map(({ file }) => file)) };
}

/** `path` and `paths` together; undefined if neither names anything. */
export function pathsOf({ path, paths = [] }: Request): string[] | undefined {
  const all = path === undefined ? paths : [path, ...paths];
  return all.length > 0 ? all : undefined;
}

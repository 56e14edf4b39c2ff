import { existsSync } from "node:fs";
import { ServerError } from "@lsphost/client";
import { LsphostError } from "@lsphost/loader";
import { Callers } from "../check/callers.js";
import { History } from "../check/history.js";
import { reportLines } from "../check/report.js";
import { runCheck } from "../check/run.js";
import type { CheckResult } from "../types.js";
import { isUnder } from "../workspace/root.js";
import { MAX_SOURCE_BYTES } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import type { Action } from "./action.js";
import { pathsOf } from "./diagnostics.js";

export const check: Action<CheckResult> = {
  name: "check",
  summary: "What your changes broke, anywhere in the project",
  inputs: ["path", "paths", "since", "severity", "texts"],
  positional: ["[paths...]"],
  example: "--since origin/main",
  reportsFindings: true,
  nothing: "",
  blank: { errors: 0, warnings: 0, checked: 0, fixed: 0, changed: [] },
  render: reportLines,

  async run(call, request) {
    const { since = "HEAD", severity = "warning", texts = {} } = request;
    const { workspace } = call;
    if (workspace.config.settings.off)
      throw new ServerError("unsupported", 'Language servers are off: the settings say "lsp": "off".');
    const proposed = new Map(Object.entries(texts).map(([path, text]) => proposal(call, path, text)));
    const given = pathsOf(request) ?? [];
    const only = await Promise.all(given.map((path) => existingOrDeleted(call, path, proposed)));
    return runCheck(call, { since, severity, texts: proposed, only: only.length > 0 ? only : undefined });
  },
};

function proposal({ workspace }: Call, path: string, text: string): [string, string] {
  const file = workspace.resolve(path);
  if (!isUnder(workspace.root, file) || workspace.tree.folders.has(file))
    throw new LsphostError("bad_input", `texts: ${path} is not a file in the workspace.`);
  if (text.length > MAX_SOURCE_BYTES)
    throw new LsphostError("limit", `texts: ${path} is over the limit of 10 MiB for a source file.`);
  return [file, text.replace(/^\ufeff/, "")];
}

/** A path that is not on disk is still a fair one if it was deleted, or is about to be written. */
async function existingOrDeleted(
  { workspace, caller }: Call,
  path: string,
  proposed: Map<string, string>,
): Promise<string> {
  const file = workspace.resolve(path);
  if (existsSync(file) || proposed.has(file)) return file;
  const { dirty } = await workspace.part(History).now();
  const known = [...dirty.keys(), ...(workspace.part(Callers).get(caller).seen?.dirty.keys() ?? [])];
  return known.some((other) => isUnder(file, other)) ? file : workspace.locate(path).file;
}

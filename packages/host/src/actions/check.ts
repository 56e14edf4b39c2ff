import { isUnder, LsphostError } from "@lsphost/base";
import { reportLines } from "../check/report.js";
import { exists, MAX_SOURCE_BYTES } from "../files/disk.js";
import type { CheckResult } from "../model/types.js";
import { type Call, refuseIfOff } from "../servers/call.js";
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
  blank: { errors: 0, warnings: 0, checked: 0, fixed: 0, changed: [], skipped: [] },
  render: reportLines,

  async run(call, request, { checks }) {
    refuseIfOff(call);
    const { since = "HEAD", severity = "warning", texts = {} } = request;
    const proposed = new Map(Object.entries(texts).map(([path, text]) => proposal(call, path, text)));
    // A path that is not on disk is still a fair one if it was deleted, or is about to be written.
    const locate = async (path: string): Promise<string> => {
      const file = call.files.resolve(path);
      const isKnown = exists(file) || proposed.has(file) || (await checks.hasSeen(call.caller, file));
      return isKnown ? file : call.files.locate(path).file;
    };
    const paths = pathsOf(request);
    const result = await checks.run(call, {
      since,
      severity,
      proposed,
      limit: request.limit,
      only: paths && (await Promise.all(paths.map(locate))),
    });
    return request.limit === undefined ? result : { ...result, limit: request.limit };
  },
};

function proposal({ files }: Call, path: string, text: string): [string, string] {
  const file = files.resolve(path);
  if (!isUnder(files.root, file) || files.tree.folders.has(file))
    throw new LsphostError("bad_input", `texts: ${path} is not a file in the workspace.`);
  if (text.length > MAX_SOURCE_BYTES)
    throw new LsphostError("limit", `texts: ${path} is over the limit of 10 MiB for a source file.`);
  return [file, text.replace(/^\ufeff/, "")];
}

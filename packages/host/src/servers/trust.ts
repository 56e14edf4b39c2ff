import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import type { Configuration, ServerSpec } from "@lsphost/loader";
import { isUntrackedInWorkTree } from "../files/git.js";
import { outermostAmong, TOOL_FOLDERS } from "../files/installed-packages.js";
import type { Gap } from "../model/types.js";

/** Whether starting the server would run code of a project that the user has not trusted. */
export function needsTrust({ trusted, plugins }: Configuration, spec: ServerSpec): boolean {
  if (trusted) return false;
  if (spec.runsProjectCode) return true;
  // It is the program that runs the code, whichever manifest names it, and behind whichever wrapper.
  const catalogue = plugins.flatMap(({ origin, servers }) => (origin === "bundled" ? servers : []));
  return [spec.command, ...spec.args].some((word) => {
    const entries = catalogue.filter(({ command }) => command === path.parse(word).name);
    return entries.length > 0 && entries.every(({ runsProjectCode }) => runsProjectCode);
  });
}

/** A program inside an untrusted project runs only if a clone cannot have brought it. */
export function mayRunProgram({ trusted }: Configuration, root: string, spec: ServerSpec, file: string): boolean {
  if (trusted) return true;
  // The user chose this plugin's own programs, and any path that their own settings spell out.
  if (spec.origin !== "bundled" && spec.pluginRoot && isUnder(spec.pluginRoot, file)) return true;
  if (spec.origin === "settings" && spec.command === file) return true;
  // All of node_modules or the environment counts, since one program loads the rest.
  return [...new Set([file, realPath(file)])].every(
    (spelling) =>
      !isUnder(root, spelling) || isUntrackedInWorkTree(outermostAmong(TOOL_FOLDERS, root, spelling) ?? spelling),
  );
}

export function notTrustedGap({ name }: ServerSpec): Gap {
  const detail = `${name} runs the project's code, and this project is not trusted.`;
  return { kind: "not_trusted", server: name, detail, remedy: "To allow that: lsphost trust" };
}

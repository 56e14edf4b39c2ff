import { isUnder, realPath } from "@lsphost/base";
import type { Configuration, ServerSpec } from "@lsphost/loader";
import { isUntrackedInWorkTree } from "../files/git.js";
import { outermostAmong, TOOL_FOLDERS } from "../files/installed-packages.js";
import type { Gap, RunOptions } from "../model/types.js";

/** A call, as far as trust goes. */
export type Asker = Pick<RunOptions, "unattended"> & { config: Configuration };

/** Whether this call may run the project's code, through a server or a compiler. If not, answer with `notTrustedGap`. */
export function mayRunProjectCode({ unattended, config }: Asker): boolean {
  return !unattended || config.trustsCode;
}

/** Whether the call must do without this server. One that is running counts too, since each check may build again. */
export function needsTrust(call: Asker, spec: ServerSpec): boolean {
  return spec.runsProjectCode === true && !mayRunProjectCode(call);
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

/** `name` is that of the server or compiler that was not run. */
export function notTrustedGap({ name }: { name: string }): Gap {
  const detail = `${name} runs the project's code, and this project is not trusted.`;
  return { kind: "not_trusted", server: name, detail, remedy: "To allow that, the user runs once: lsphost trust" };
}

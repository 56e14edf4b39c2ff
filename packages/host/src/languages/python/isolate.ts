import { randomUUID } from "node:crypto";
import path from "node:path";
import { isRecord } from "@lsphost/base";
import { execaSync } from "execa";
import type { CopyPlaces, ProjectLaunch } from "../language.js";

const TIME_LIMIT_MS = 30_000;

/**
 * Run by the server's own interpreter. If its search path leads into the workspace, it makes an environment with the
 * same path, less those ways, and prints that one's interpreter. A folder that a .pth file lists has no .pth files read.
 */
const SCRIPT = `
import os, sys, sysconfig, venv
folder, workspace, copy = sys.argv[1:]
def moved(entry):
    real = os.path.realpath(entry) + os.sep
    is_source = real.startswith(workspace + os.sep) and "site-packages" not in real
    return copy + real[len(workspace):] if is_source else entry
paths = [moved(entry) for entry in sys.path]
if paths != sys.path:
    venv.create(folder, symlinks=os.name != "nt")
    places = {"base": folder, "platbase": folder}
    scheme = "nt" if os.name == "nt" else "posix_prefix"
    with open(os.path.join(sysconfig.get_path("purelib", scheme, places), "paths.pth"), "w", encoding="utf-8") as file:
        file.write("\\n".join(paths))
    print(os.path.join(sysconfig.get_path("scripts", scheme, places), "python.exe" if os.name == "nt" else "python"))
`;

/** An editable install puts the workspace on the interpreter's path, where a baseline would find today's source. */
export function withoutEditableInstalls(launch: ProjectLaunch, { holder, source, root }: CopyPlaces): ProjectLaunch {
  const { python } = launch.settings ?? {};
  if (!isRecord(python) || typeof python.pythonPath !== "string") return launch;
  const args = ["-I", "-c", SCRIPT, path.join(holder, randomUUID()), source, root];
  const options = { cwd: holder, env: launch.env, extendEnv: false, timeout: TIME_LIMIT_MS, reject: false } as const;
  const { stdout: pythonPath, exitCode, stderr } = execaSync(python.pythonPath, args, options);
  // With no interpreter at all, the server has no such path either.
  if (exitCode) throw new Error(`${python.pythonPath} failed: ${stderr}`);
  return pythonPath ? { ...launch, settings: { ...launch.settings, python: { ...python, pythonPath } } } : launch;
}

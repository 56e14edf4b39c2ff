import path from "node:path";
import { deepMerge } from "@lsphost/base";
import { type Launch, programsOnPath } from "@lsphost/loader";
import { exists, foldersMatching } from "../../files/disk.js";
import { notRunNote } from "../generic.js";
import type { Launcher, ProjectLaunch, ProjectTools } from "../language.js";

export const PYTHON_LAUNCHERS: Launcher[] = [
  { commandLine: /pyright/, fit: fitPyright },
  { commandLine: /pylsp/, fit: fitPylsp },
];

function fitPyright(launch: ProjectLaunch, tools: ProjectTools): ProjectLaunch {
  const { interpreter, packages, notes } = pythonFor(launch, tools);
  const analysis = packages.length > 0 ? { analysis: { extraPaths: packages } } : {};
  const based = /basedpyright/.test(launch.command) && packages.length > 0 ? { basedpyright: analysis } : {};
  // With no interpreter named, basedpyright would run the project's.
  const defaults = { python: { pythonPath: interpreter ?? "python3", ...analysis }, ...based };
  return { ...launch, settings: deepMerge(defaults, launch.settings ?? {}), notes };
}

/** Started in the project, pylsp would import a `json.py` that lies there. */
function fitPylsp(launch: ProjectLaunch, tools: ProjectTools): ProjectLaunch {
  const { environment, packages, notes } = pythonFor(launch, tools);
  const defaults = { pylsp: { plugins: { jedi: { environment, extra_paths: packages } } } };
  return { ...launch, settings: deepMerge(defaults, launch.settings ?? {}), notes, avoidsRoot: true };
}

/** The caller's active environment, else the project's. One that may not be run is still read. */
function pythonFor(
  { env }: Launch,
  { folders, mayRun }: ProjectTools,
): { environment?: string; interpreter?: string; packages: string[]; notes: string[] } {
  const inProject = folders.flatMap((folder) => [path.join(folder, ".venv"), path.join(folder, "venv")]);
  const environment = env.VIRTUAL_ENV || inProject.find((folder) => exists(path.join(folder, "pyvenv.cfg")));
  const own =
    environment && ["bin/python", "Scripts/python.exe"].map((name) => path.join(environment, name)).find(exists);
  if (own && mayRun(own)) return { environment, interpreter: own, packages: [], notes: [`uses ${own}`] };
  const interpreter = ["python3", "python"].flatMap((name) => programsOnPath(name, env)).find(mayRun);
  if (!environment) return { interpreter, packages: [], notes: [] };
  const packages = foldersMatching(environment, ["lib/python*/site-packages", "Lib/site-packages"]);
  return { interpreter, packages, notes: [`reads the packages in ${environment}`, ...(own ? [notRunNote(own)] : [])] };
}

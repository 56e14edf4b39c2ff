import { createHash } from "node:crypto";
import path from "node:path";
import { deepMerge, isRecord, realPath } from "@lsphost/base";
import type { JdtlsBriefing } from "@lsphost/client";
import { exists } from "../../files/disk.js";
import { filesMentioning } from "../../files/mentions.js";
import { makeProcessFolder, remove, removeEmptyFolders, writeWhole } from "../../files/tool-files.js";
import type { Launcher, ProjectLaunch, ProjectTools } from "../language.js";
import type { Prepared, Starting } from "../starting.js";
import { isResource, MODULE_FILES } from "./builds.js";
import { lombokAgent } from "./lombok.js";
import { copyGeneratedSources, outputsMissingIn } from "./output-folders.js";

const SETTINGS = {
  // Its own builds would overwrite the classes that Maven and Gradle have made. Checking needs none.
  autobuild: { enabled: false },
  edit: { validateAllOpenBuffersOnChanges: false },
  symbols: { includeSourceMethodDeclarations: true },
  // It would count each call of a getter as a use of the field.
  references: { includeAccessors: false },
  // These run Gradle a second time, with its cache in the project.
  import: { gradle: { annotationProcessing: { enabled: false } } },
  jdt: { ls: { scalaSupport: { enabled: false } } },
  search: { scope: "projectOnly" },
};

export const jdtls: Launcher = { commandLine: /jdtls/, fit, prepare };

function isItsLauncher({ command }: ProjectLaunch): boolean {
  return path.parse(command).name === "jdtls";
}

/** Its launcher names the index after the project's folder alone, so two projects called "app" would share one. */
function fit(launch: ProjectLaunch, { folders: [folder = ""] }: ProjectTools): ProjectLaunch {
  const { PLUGIN_DATA } = launch.env;
  if (!PLUGIN_DATA || !isItsLauncher(launch) || launch.args.includes("-data")) return launch;
  const index = path.join(PLUGIN_DATA, createHash("sha256").update(folder).digest("hex").slice(0, 16));
  return { ...launch, args: [...launch.args, "-data", index], notes: [`keeps its index in ${index}`] };
}

async function prepare(launch: ProjectLaunch, start: Starting): Promise<Prepared> {
  const { tree, workspace, root, sharedFolder } = start;
  const named = (name: string): string[] => tree.files(root).filter((file) => path.basename(file) === name);
  const buildFiles = MODULE_FILES.flatMap(named);
  const modules = buildFiles.map(path.dirname);
  if (tree !== workspace.tree) for (const copy of modules) copyGeneratedSources(start.inWorkspace(copy), copy);
  const outputs = outputsMissingIn(modules);
  const onImported = (): void => outputs.forEach(removeEmptyFolders);
  const briefing: JdtlsBriefing = {
    saveClass: (uri, text) => saveClass(path.join(sharedFolder, "classes"), uri, text),
    looseHolders: (word) =>
      modules.length > 0
        ? filesMentioning(
            start.snapshot(),
            start.builds().loose.filter((file) => !isResource(file)),
            word,
          )
        : [],
    onImported,
  };
  const configured = withSettings(launch, start);
  if (!isItsLauncher(launch)) return { launch: configured, briefing, onEnd: onImported };
  const { args, data } = withNewDataFolder(launch.args, start);
  const options = [
    "-Djava.import.generatesMetadataFilesAtProjectRoot=false",
    `-Djdt.core.sharedIndexLocation=${path.join(sharedFolder, "..", "libraries")}`,
    ...(args.join().includes("lombok") ? [] : lombokAgent(buildFiles, launch.env)),
  ];
  const onEnd = (): void => {
    onImported();
    remove(data);
  };
  // Of two values for one property, the later counts.
  return { launch: { ...configured, args: [...options.map((one) => `--jvm-arg=${one}`), ...args] }, briefing, onEnd };
}

/** It imports the build by the settings in its initialization options. Those of the manifest win. */
function withSettings(launch: ProjectLaunch, start: Starting): ProjectLaunch {
  const gradle = {
    arguments: [`--project-cache-dir=${path.join(start.ownFolder, "gradle")}`],
    ...gradleHomeIn(launch.env),
  };
  const ours = { java: deepMerge(SETTINGS, { import: { gradle } }) };
  const given = isRecord(launch.initializationOptions) ? launch.initializationOptions : {};
  const settings = deepMerge(deepMerge(ours, isRecord(given.settings) ? given.settings : {}), launch.settings ?? {});
  const defaults = { extendedClientCapabilities: { classFileContentsSupport: true } };
  const hasSettings = Object.keys(launch.settings ?? {}).length > 0;
  return {
    ...launch,
    initializationOptions: { ...deepMerge(defaults, given), settings },
    ...(hasSettings && { settings }),
  };
}

/** For a build with no wrapper, it would download a Gradle though one is installed. */
function gradleHomeIn({ PATH = "" }: Record<string, string>): { home?: string } {
  const program = PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "gradle"))
    .find(exists);
  const home = program && path.resolve(realPath(program), "../..");
  return home && exists(path.join(home, "lib", "plugins")) ? { home } : {};
}

/**
 * In a data folder that it has used before, it says that it is ready while it is still catching up with the disk and the
 * build files. So each process gets an empty one, and only the index of the libraries is kept.
 */
function withNewDataFolder(
  given: string[],
  { tree, workspace, ownFolder }: Starting,
): { args: string[]; data: string } {
  const at = given.indexOf("-data");
  const parent = (tree === workspace.tree && at >= 0 && given[at + 1]) || ownFolder;
  const data = makeProcessFolder(parent);
  return { args: [...(at < 0 ? given : given.toSpliced(at, 2)), "-data", data], data };
}

/** The URI is jdt://contents/JAR/PACKAGE/NAME.class, with a query. Releases of one library share the jar's name. */
function saveClass(folder: string, uri: string, text: string): string {
  const [, jar = "", ...rest] = new URL(uri).pathname.split("/").map((part) => part.replace(/[^\w.$-]|^\./g, "_"));
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
  const file = path.join(folder, `${jar}-${digest}`, ...rest).replace(/\.class$/, ".java");
  writeWhole(file, text);
  return file;
}

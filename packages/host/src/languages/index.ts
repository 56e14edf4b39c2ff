import path from "node:path";
import type { Launch, ServerSpec } from "@lsphost/loader";
import { exists } from "../files/disk.js";
import { SOURCE_SUFFIXES } from "../generated/source-suffixes.js";
import { remembered } from "../model/collections.js";
import { c } from "./c/c.js";
import { besideComponents, componentsOver } from "./components/components.js";
import { genericLanguage } from "./generic.js";
import { go } from "./go/go.js";
import { java, jvmNeighbours } from "./java/java.js";
import type { Language, LanguageModule, Launcher, ProjectLaunch, ProjectTools } from "./language.js";
import { python } from "./python/python.js";
import { rust } from "./rust/rust.js";
import { typescript } from "./typescript/typescript.js";

const MODULES: LanguageModule[] = [
  componentsOver(typescript),
  besideComponents(typescript),
  python,
  go,
  rust,
  c,
  java,
  jvmNeighbours,
];

const languages = new WeakMap<ServerSpec, Language>();

/** The language of a server: the generic one, with all that a language's folder knows better. */
export function languageOf(spec: ServerSpec): Language {
  return remembered(languages, spec, () => {
    const generic = genericLanguage(spec);
    const module = moduleOf(spec);
    // A build file in the language itself, such as setup.py, is followed as a source.
    const isBuildFile = (file: string): boolean =>
      generic.isConfiguration(file) && !(module?.affectedBy && path.extname(file) in spec.extensionToLanguage);
    return {
      ...generic,
      ...module,
      isConfiguration: (file) => !!module?.isConfiguration?.(file) || isBuildFile(file),
      plantedError: spec.plantedError ?? module?.plantedError,
    };
  });
}

export function isKnownLanguage(spec: ServerSpec): boolean {
  return moduleOf(spec) !== undefined;
}

function moduleOf({ extensionToLanguage }: ServerSpec): LanguageModule | undefined {
  return MODULES.find(({ extensions }) => extensions.some((extension) => extension in extensionToLanguage));
}

export function launcherOf({ command, args }: Launch): Launcher | undefined {
  const line = [command, ...args].join(" ");
  return MODULES.flatMap(({ launchers = [] }) => launchers).find(({ commandLine }) => commandLine.test(line));
}

export function fitToProject(launch: Launch, tools: ProjectTools): ProjectLaunch {
  const unfitted = { ...launch, notes: [] };
  return launcherOf(launch)?.fit?.(unfitted, tools) ?? unfitted;
}

export function isTopOfProject(folder: string): boolean {
  return MODULES.flatMap(({ projectFiles = [] }) => projectFiles).some((name) => exists(path.join(folder, name)));
}

/** Whether the folder is a package whose name is part of its files' imports, so that the project starts above it. */
export function isInsidePackage(folder: string): boolean {
  return MODULES.some(({ packageFile }) => packageFile && exists(path.join(folder, packageFile)));
}

/** Whether the file's suffix is that of some programming language, whether or not a plugin serves it. */
export function looksLikeSource(file: string): boolean {
  return SOURCE_SUFFIXES.includes(path.extname(file).toLowerCase());
}

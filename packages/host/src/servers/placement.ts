import { createHash } from "node:crypto";
import { type Environment, realPath, scrubEnvironment, TOOLCHAIN_VARIABLES, type UserFolders } from "@lsphost/base";
import {
  type Configuration,
  explainMissing,
  findPrograms,
  type Launch,
  type Program,
  prepareLaunch,
  type ServerSpec,
} from "@lsphost/loader";
import { exists } from "../files/disk.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { ExtraBuild } from "../languages/build-plan.js";
import { notRunNote } from "../languages/generic.js";
import { fitToProject, languageOf } from "../languages/index.js";
import type { Language, ProjectLaunch } from "../languages/language.js";
import { mayRunProgram } from "./trust.js";

/** A server, a root and a toolchain: all that decides which process answers. */
export interface Placement {
  key: string;
  spec: ServerSpec;
  language: Language;
  root: string;
  launch: ProjectLaunch;
  program: Program;
  /** The programs that it runs. A checkout can make them the project's own, so each start asks again. */
  approved: string[];
  /** The folders searched for the project's own tools, nearest first. */
  folders: string[];
  /** The caller's, scrubbed: with `folders`, enough to work the placement out again after a reload. */
  env: Environment;
  /** The extra build that it loads in place of the default one. */
  build?: string;
}

/** A server that cannot run. */
export interface Missing {
  spec: ServerSpec;
  reason: string;
  /** Its program is there, but is the untrusted project's own. */
  isUntrusted?: boolean;
}

/** What placing a server depends on, besides the server. */
export interface PlacementInputs {
  files: WorkspaceFiles;
  config: Configuration;
  userFolders: UserFolders;
}

/** Where a server has its root, by its markers. */
export interface Site {
  root: string;
  /** Where the project's own tools are looked for, nearest first. */
  folders: string[];
}

/** Works out how to run `spec` at `site`. */
export function place(inputs: PlacementInputs, spec: ServerSpec, site: Site, env: Environment): Placement | Missing {
  const { files, config, userFolders } = inputs;
  const { folders } = site;
  const prepared = prepareLaunch(spec, files.root, env, userFolders);
  const root = prepared.workspaceFolder ? files.resolve(prepared.workspaceFolder) : site.root;
  if (!exists(root))
    return { spec, reason: `The workspaceFolder of ${spec.name}, ${root}, does not exist. Correct it.` };
  const approved: string[] = [];
  const mayRun = (file: string): boolean => {
    const isAllowed = mayRunProgram(config, files.root, spec, file);
    if (isAllowed) approved.push(file);
    return isAllowed;
  };
  const programs = findPrograms(spec, prepared, folders, userFolders);
  const program = programs.find(({ file, shipped }) => shipped || mayRun(file));
  const [passedOver] = programs[0] === program ? [] : programs.map(({ file }) => notRunNote(file));
  if (!program) return { spec, reason: passedOver ?? explainMissing(spec, prepared), isUntrusted: !!passedOver };

  const launch = fitToProject(prepared, { root, cacheFolder: userFolders.cache, folders, mayRun });
  if (passedOver) launch.notes.push(passedOver);
  const key = keyOf(spec, root, program, launch);
  const language = languageOf(spec);
  return { key, spec, language, root, launch, program, approved, folders, env: scrubEnvironment(env, spec.passEnv) };
}

/** The same server at the same root, for an extra build. */
export function forBuild(placement: Placement, build: ExtraBuild): Placement {
  const launch = build.fit(placement.launch);
  return {
    ...placement,
    launch,
    build: build.name,
    key: keyOf(placement.spec, placement.root, placement.program, launch),
  };
}

function keyOf(spec: ServerSpec, root: string, program: Program, launch: Launch): string {
  const { args, initializationOptions, settings, env } = launch;
  const toolchain = [...TOOLCHAIN_VARIABLES, ...spec.passEnv, ...Object.keys(spec.env ?? {})].map((name) => env[name]);
  const identity = [spec, root, realPath(program.file), args, initializationOptions, settings, toolchain];
  return createHash("sha256").update(JSON.stringify(identity)).digest("hex");
}

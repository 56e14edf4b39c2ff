import path from "node:path";
import { ServerError } from "@lsphost/client";
import { exists, readOrEmpty } from "../../files/disk.js";
import { modifiedAt } from "../../files/tool-files.js";
import type { Gap } from "../../model/types.js";
import { listsFile } from "../build-files.js";
import type { Starting } from "../starting.js";
import { CommandStore, digestOf } from "./command-store.js";
import { type CompileCommand, moved, readCommands } from "./commands.js";
import { configure } from "./configure.js";
import { isSource } from "./includes.js";
import { buildFilesAmong, type CProject, generatedAt } from "./projects.js";

/** A checkout writes a tracked database and its build files in any order, within about this time. */
const CHECKOUT_MS = 5000;

export interface Loaded {
  commands: CompileCommand[];
  /** Why they may not be those that the build would use. */
  shortfall?: Gap;
  /** Why the build has none. */
  failure?: ServerError;
}

/**
 * The compile commands of one project, in the state that a server is to see. A database is a build's output: it is
 * right only for the build files that it was made from, which a baseline or a later edit need not have.
 */
export class ProjectCommands {
  /** The databases of the user's that were seen, as "BUILDFILES-GENERATION". */
  private readonly seen: CommandStore;
  private readonly buildFiles: string[];
  private readonly state: string;

  /** The project's paths are those of the workspace, also for a server in a copy. */
  constructor(
    private readonly project: CProject,
    private readonly start: Starting,
  ) {
    this.seen = new CommandStore(path.join(start.sharedFolder, "seen"));
    const buildFolder = project.buildFolder && start.inTree(project.buildFolder);
    const inTree = { ...project, source: start.inTree(project.source), buildFolder };
    this.buildFiles = buildFilesAmong(start.tree.files(), inTree);
    this.state = stateOf(this.buildFiles, inTree.source);
  }

  async load(): Promise<Loaded> {
    const { database, tool } = this.project;
    const given = database ? this.inTree(readCommands(this.ownCopyOf(database) ?? database)) : [];
    const isCurrent = (database && this.ownCopyOf(database)) || (await this.madeFrom()) === this.state;
    const lost = this.lostSource(given);
    if (isCurrent && !lost && (database || tool === "make")) return { commands: given };
    try {
      const commands = tool !== "make" && this.start.mayRunProjectCode ? await this.configured() : undefined;
      if (commands) return { commands };
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      return { commands: given, failure: error };
    }
    if (lost) return { commands: given, failure: lost };
    const earlier = this.seen.names.find((name) => name.startsWith(this.state));
    if (earlier) return { commands: this.inTree(readCommands(this.seen.databaseOf(earlier))) };
    return { commands: given, shortfall: this.shortfall() };
  }

  private inTree(commands: CompileCommand[]): CompileCommand[] {
    return commands.map((command) => moved(command, this.start.workspace.root, this.start.tree.root));
  }

  /** Where git tracks the database, a baseline has the one of its own time. */
  private ownCopyOf(database: string): string | undefined {
    const { tree, workspace, inTree } = this.start;
    if (tree === workspace.tree || tree.kindOf(inTree(database)) !== "file") return undefined;
    const isSame = readOrEmpty(inTree(database)).replaceAll(tree.root, () => workspace.root) === readOrEmpty(database);
    return isSame ? undefined : inTree(database);
  }

  /** The state of the build files when the user's database was made, if that can be told. */
  private async madeFrom(): Promise<string | undefined> {
    const { project } = this;
    const generation = digestOf(project.database ?? "", String(generatedAt(project)));
    const known = this.seen.names.find((name) => name.endsWith(generation));
    if (known) return known.split("-")[0];
    const onDisk = buildFilesAmong(this.start.workspace.tree.files(), project);
    if (await this.isOutdatedBy(onDisk)) return undefined;
    const state = stateOf(onDisk, project.source);
    if (project.database) this.seen.keep(`${state}-${generation}`, readCommands(project.database));
    return state;
  }

  /** With no database, the flags are guessed, and only a change that is still to be checked counts against them. */
  private async isOutdatedBy(buildFiles: string[]): Promise<boolean> {
    const { project } = this;
    const generated = generatedAt(project);
    if (project.database && buildFiles.some((file) => modifiedAt(file) > generated + CHECKOUT_MS)) return true;
    const { git } = this.start.workspace;
    const { commit } = await git.head();
    const edited = commit ? buildFilesAmong(await git.uncommitted(), project) : project.database ? buildFiles : [];
    return edited.some((file) => (modifiedAt(file) || modifiedAt(path.dirname(file))) > generated);
  }

  /** A source that is gone, though a build file still names it. One that a pattern found is no loss. */
  private lostSource(commands: CompileCommand[]): ServerError | undefined {
    const { tree, workspace, inWorkspace } = this.start;
    const isGone = (file: string): boolean => !tree.isWatched(file) && !exists(file) && !tree.isSetApart(file);
    for (const { file } of commands.filter((command) => isGone(command.file))) {
      const namer = this.buildFiles.find((buildFile) =>
        listsFile(buildFile, readOrEmpty(buildFile).replace(/#.*/g, ""), file),
      );
      const show = (one: string): string => workspace.display(inWorkspace(one));
      if (namer)
        return new ServerError(
          "build_failed",
          `cannot compile ${show(file)}, which ${show(namer)} lists: it is gone`,
          "Restore the file, or take it out of the build.",
        );
    }
    return undefined;
  }

  private async configured(): Promise<CompileCommand[] | undefined> {
    const { project } = this;
    const { tree, ownFolder, inTree, env } = this.start;
    const store = new CommandStore(path.join(ownFolder, "configured"));
    // A build may list its sources by a pattern.
    const name = digestOf(
      project.source,
      this.state,
      String(generatedAt(project)),
      ...tree.files().filter(isSource).sort(),
    );
    if (store.names.includes(name)) return readCommands(store.databaseOf(name));
    const commands = await configure({
      project,
      tree,
      source: inTree(project.source),
      output: store.folderOf(name),
      env,
    });
    if (commands) store.keep(name, commands);
    return commands;
  }

  private shortfall(): Gap {
    const { database, tool } = this.project;
    const cause = database
      ? `${this.start.workspace.display(database)} was made from other build files than these`
      : "There is no compile_commands.json";
    const detail = `${cause}, so the compiler's flags are not known.`;
    if (tool === "make" || this.start.mayRunProjectCode)
      return { kind: "not_in_build", detail, remedy: "Generate compile_commands.json." };
    const remedy = `Run ${tool}. To let lsphost do that, the user runs once: lsphost trust`;
    return { kind: "not_trusted", detail, remedy };
  }
}

function stateOf(buildFiles: string[], source: string): string {
  const meaningOf = (file: string): string => readOrEmpty(file).replace(/\r/g, "");
  return digestOf(...[...buildFiles].sort().flatMap((file) => [path.relative(source, file), meaningOf(file)]));
}

import type { Builds } from "@lsphost/client";
import type { Snapshot } from "../files/snapshot.js";
import type { FileTree } from "../files/tree.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { Gap } from "../model/types.js";
import type { ProjectLaunch } from "./language.js";

/** A server's process that is about to start, as its launcher sees it. */
export interface Starting {
  program: string;
  env: Record<string, string>;
  root: string;
  /** The files that it will serve: those of the workspace, or of a copy that shows a baseline. */
  tree: FileTree;
  snapshot(): Snapshot;
  builds(): Builds;
  workspace: WorkspaceFiles;
  /** The place in `tree` of a path of the workspace. */
  inTree(file: string): string;
  inWorkspace(file: string): string;
  /** A folder outside the project for this root and tree. It need not exist. */
  ownFolder: string;
  /** The same, but shared with the servers of this root's baselines. */
  sharedFolder: string;
  mayRunProjectCode: boolean;
}

export interface Prepared {
  launch: ProjectLaunch;
  /** What the server's dialect must know, and cannot ask the server. */
  briefing?: unknown;
  /** What all diagnostics of this process lack. */
  shortfall?: Gap;
  /** Asked before each use. False ends the process, and prepares another. */
  isCurrent?(mayRunProjectCode: boolean): boolean;
  /** Runs once the process is gone. */
  onEnd?(): void;
}

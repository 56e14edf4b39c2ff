import type { DiskHistory, DiskRevision, Revision } from "../check/disk-history.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { Text } from "../model/text.js";

/** The earlier text of each file that has changed since some moment. */
export type Changes = Map<string, Text>;

/** How the disk got from one revision to the next. */
export interface Move {
  /** What somebody edited, committed, merged or rebased. */
  edits: Changes;
  /** The files that a switch of branch replaced. What was known about them no longer holds. */
  replaced: Set<string>;
}

/** Tells edits from switches of branch. */
export class DiskMoves {
  constructor(
    private readonly files: WorkspaceFiles,
    private readonly history: DiskHistory,
  ) {}

  now(): Promise<DiskRevision> {
    return this.history.now();
  }

  uncommitted(now: Revision): Promise<Changes> {
    return now.commit ? this.since(now.commit, now) : Promise.resolve(new Map());
  }

  /** Rejects if the commit of `seen` has been pruned since. */
  async between(seen: Revision, now: Revision): Promise<Move> {
    const differences = await this.history.differences(this.withNewFiles(seen, now), now);
    const landing = await this.lastSwitch(seen, now);
    if (!landing) return { edits: differences, replaced: new Set() };
    // Uncommitted work that the switch carried along is no new edit.
    const edits = [...(await this.since(landing, now))].filter(([file]) => differences.has(file));
    return { edits: new Map(edits), replaced: new Set(differences.keys()) };
  }

  private since(commit: string, now: Revision): Promise<Changes> {
    return this.history.differences({ commit, dirty: new Map() }, now);
  }

  /** A repository's first commit has no earlier one to show which files are new. */
  private withNewFiles(seen: Revision, now: Revision): Revision {
    if (seen.commit || !now.commit || seen.isTooLargeToTrack) return seen;
    const absent = this.files.tree.files().map((file): [string, Text] => [file, null]);
    return { ...seen, dirty: new Map([...absent, ...seen.dirty]) };
  }

  /**
   * The commit that was last checked out since `seen`, if that left another one. Only git's log of HEAD tells a commit on
   * a new branch or a detached HEAD from a switch to one. Without that log all counts as edited, so that nothing is lost.
   */
  private async lastSwitch(seen: Revision, now: Revision): Promise<string | undefined> {
    if (!seen.commit || !now.commit || seen.commit === now.commit) return undefined;
    if (now.branch && now.branch === seen.branch) return undefined;
    const log = await this.files.git.headLog();
    for (const [index, { commit, isCheckout }] of log.entries()) {
      if (commit === seen.commit) return undefined;
      if (isCheckout && commit !== log[index + 1]?.commit) return commit;
    }
    return undefined;
  }
}

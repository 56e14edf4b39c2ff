import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { FileChange, Project, ServerClient } from "@lsphost/client";
import type { Feed } from "../files/feed.js";
import { withAliases } from "../files/links.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { buildFilesListing } from "../languages/build-files.js";
import type { Placement } from "./placement.js";

/** Brings what changes on disk to one process of a server. */
export class ChangeRelay {
  private readonly feed: Feed;
  private readonly linkChanges: number;

  constructor(
    private readonly placement: Placement,
    private readonly files: WorkspaceFiles,
    private readonly project: Project,
  ) {
    this.feed = files.tree.subscribe();
    this.linkChanges = files.tree.linkChanges;
  }

  /** False if only a new process is sure to see the changes: servers reload their build in their own time, with no signal. */
  async deliver(client: ServerClient): Promise<boolean> {
    const { tree } = this.files;
    const { language } = this.placement;
    const changes = withAliases(tree, this.feed.drain());
    if (tree.linkChanges !== this.linkChanges || changes.some((change) => this.reshapesBuild(change))) return false;
    if (changes.some((change) => this.isNamedBySource(change))) {
      if (!language.rereadsNamedFiles) return false;
      client.session.documents.markChanged();
    }
    for (const { file } of changes) if (this.isInLibrary(file)) client.forgetText(file);
    if ((await language.relayChanges?.(client, changes, this.placement.launch)) === false) return false;
    return client.applyChanges(changes);
  }

  close(): void {
    this.files.tree.unsubscribe(this.feed);
  }

  private reshapesBuild({ file, type }: FileChange): boolean {
    const { root, language } = this.placement;
    // A build file under another root can be that of a module which this one uses.
    const isInReach = isUnder(root, file) || isUnder(path.dirname(file), root) || !this.files.tree.isSetApart(file);
    if (language.isInstalledPackage(file) || (isInReach && language.isConfiguration(file))) return true;
    return type !== "changed" && (this.isInLibrary(file) || (type === "deleted" && this.isListed(file)));
  }

  /** Whether it is a source under another root, which the server takes for a library and reloads only minutes later. */
  private isInLibrary(file: string): boolean {
    const { project, files, placement } = this;
    if (!placement.language.takesOtherRootsForLibraries || placement.spec.companion || isUnder(placement.root, file))
      return false;
    return project.languageOf(file) !== undefined && !files.tree.isSetApart(file);
  }

  private isListed(file: string): boolean {
    const { spec, language } = this.placement;
    if (spec.companion || spec.optional || this.files.tree.isSetApart(file)) return false;
    return buildFilesListing(this.files.snapshot(), language, file).length > 0;
  }

  private isNamedBySource(change: FileChange): boolean {
    const { spec, language } = this.placement;
    const { project, files } = this;
    const isKnown = project.languageOf(change.file) !== undefined || language.isReadFromDisk(change.file);
    // What a build or a log writes would otherwise count after every check.
    const isIgnored = files.tree.isSetApart(change.file) || files.tree.kindOf(change.file) === "ignored file";
    if (isKnown || isIgnored || spec.companion || spec.optional) return false;
    const sources = {
      snapshot: files.snapshot(),
      get files(): readonly string[] {
        return project.files();
      },
    };
    return language.filesNaming(change, sources).length > 0;
  }
}

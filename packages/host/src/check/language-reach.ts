import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import type { ServerSpec } from "@lsphost/loader";
import { isLinkChange, linkTargetIn } from "../files/comparable.js";
import { isFolder, mayHold } from "../files/disk.js";
import { aliasesOf } from "../files/links.js";
import { workTreeOf } from "../files/outsiders.js";
import { buildFilesListing } from "../languages/build-files.js";
import { languageOf } from "../languages/index.js";
import type { Language, Sources } from "../languages/language.js";
import { filesOfNamingModules } from "../languages/linked-modules.js";
import { append } from "../model/collections.js";
import type { TextChange } from "../model/text.js";
import type { Call } from "../servers/call.js";
import { projectFolders, rootAmong } from "../servers/roots.js";
import { sourcesOf } from "../servers/sources.js";
import type { Reach } from "./affected.js";
import { rolesOf } from "./roles.js";

/** What a set of changes reaches in one language. Each changed file is a source of it, an input of its build, or neither. */
export class LanguageReach {
  private readonly language: Language;
  private readonly sources: Sources;
  private readonly reached = new Set<string>();
  private readonly inputs = new Set<string>();

  constructor(
    private readonly call: Call,
    private readonly spec: ServerSpec,
    private readonly changes: TextChange[],
  ) {
    const { files, router, snapshot } = call;
    const workTrees = new Set(
      changes.flatMap(({ file }) => (files.tree.isSetApart(file) ? [] : workTreeOf(files.root, file))),
    );
    workTrees.delete(files.root);
    this.language = languageOf(spec);
    this.sources = sourcesOf(router, spec, snapshot, [...workTrees]);
  }

  async find(): Promise<Reach> {
    const { language, changes } = this;
    const roles = rolesOf(this.call.router);
    const code: TextChange[] = [];
    for (const change of changes) {
      const { file } = change;
      if (language.isConfiguration(file) || this.isLinkToSources(change))
        this.feeds(
          [file],
          [...this.sourcesAround([file]), ...filesOfNamingModules([change], this.sources, language.isConfiguration)],
        );
      else if (roles.concerns(this.spec, file)) code.push(change);
      else if (!isLinkChange(change) && !this.spec.optional) code.push(...this.namersOf(change));
    }
    await this.follow(code);
    const buildFiles = this.buildFilesThatList(changes.flatMap(({ file, after }) => (after === null ? file : [])));
    this.addUnreadable();
    return { files: [...this.reached], inputs: this.inputs, buildFiles };
  }

  private async follow(changes: TextChange[]): Promise<void> {
    if (changes.length === 0) return;
    const { files, wholeRoot } = await this.language.affectedBy(changes, this.sources);
    const changed = changes.map(({ file }) => file);
    const fresh = [...files, ...(wholeRoot ? this.sourcesAround(changed) : [])].filter(
      (file) => !this.reached.has(file),
    );
    for (const file of fresh) this.reached.add(file);
    // Such as JSON or a header, which the server does not claim.
    if (fresh.some((file) => !changed.includes(file)))
      for (const file of changed) if (!this.call.router.languageIdFor(this.spec, file)) this.inputs.add(file);

    // What reached a file reaches those that import it through a link.
    const aliases = fresh.flatMap((file) => (changed.includes(file) ? [] : aliasesOf(this.call.files.tree, file)));
    for (const alias of aliases) this.reached.add(alias);
    await this.follow(aliases.map((alias) => this.asIfNew(alias)));
  }

  /** The sources that name the changed file, as if they had changed themselves. */
  private namersOf({ file, before, after }: TextChange): TextChange[] {
    const type = before === null ? "created" : after === null ? "deleted" : "changed";
    const namers = this.language.filesNaming({ file, type }, this.sources);
    this.feeds([file], namers);
    return namers.map((namer) => this.asIfNew(namer));
  }

  private isLinkToSources({ file, before, after }: TextChange): boolean {
    const targets = [before, after]
      .flatMap((text) => linkTargetIn(text) ?? [])
      .map((target) => realPath(path.resolve(file, "..", target)));
    const { root } = this.call.files;
    const holdsSources = (target: string): boolean =>
      (!isUnder(root, target) && isFolder(target)) || this.sources.files.some((source) => isUnder(target, source));
    return targets.length > 0 && (rolesOf(this.call.router).concerns(this.spec, file) || targets.some(holdsSources));
  }

  private buildFilesThatList(deleted: string[]): string[] {
    const listings = new Map<string, string[]>();
    for (const file of this.spec.optional ? [] : deleted)
      for (const buildFile of buildFilesListing(this.call.snapshot, this.language, file))
        append(listings, buildFile, file);
    for (const [buildFile, listed] of listings) this.feeds(listed, this.sourcesAround([buildFile]));
    return [...listings.keys()];
  }

  /** A file that the walk could not read may import anything whose name it holds. Checking it gives the gap. */
  private addUnreadable(): void {
    const { unreadable } = this.call.snapshot;
    const unread = unreadable.size > 0 ? this.sources.files.filter((file) => unreadable.has(file)) : [];
    if (unread.length === 0) return;
    const files = [...this.changes.map(({ file }) => file), ...this.reached];
    const names = new Set(files.flatMap((file) => [path.parse(file).name, path.basename(path.dirname(file))]));
    for (const file of unread) if (mayHold(file, [...names])) this.reached.add(file);
  }

  private feeds(inputs: string[], files: readonly string[]): void {
    if (files.length > 0) for (const input of inputs) this.inputs.add(input);
    for (const file of files) this.reached.add(file);
  }

  /** Every source under the roots that hold `files`. */
  private sourcesAround(files: string[]): string[] {
    const workspace = this.call.files;
    const roots = new Set(
      files.map((file) => rootAmong(workspace, this.spec, projectFolders(workspace, path.dirname(file)))),
    );
    return [...roots].flatMap((root) => this.sources.files.filter((file) => isUnder(root, file)));
  }

  private asIfNew(file: string): TextChange {
    return { file, before: null, after: this.call.snapshot.textOrEmpty(file) };
  }
}

import { LRUCache } from "lru-cache";
import { filesDiffering, textsAt } from "../files/commits.js";
import { comparableText } from "../files/comparable.js";
import { MAX_SOURCE_BYTES } from "../files/disk.js";
import type { Feed } from "../files/feed.js";
import type { Head } from "../files/git.js";
import { workTreeOf } from "../files/outsiders.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { Lock } from "../model/lock.js";
import { isSameText, type Text, type Texts } from "../model/text.js";
import { fingerprintOf, randomFingerprint } from "./fingerprint.js";
import type { Roles } from "./roles.js";

/** Without git, every file's text is held in memory to compare with later, up to this many characters in all. */
const MAX_REMEMBERED_CHARACTERS = 32 * 1024 * 1024;
const MAX_CACHED_CHARACTERS = 8 * 1024 * 1024;
/** Of a larger file that no server reads, it is enough to know that it changed. */
const MAX_OTHER_BYTES = 256 * 1024;

/** The source at one moment: a commit, and the text of each file that may differ from it. */
export interface Revision extends Head {
  dirty: Texts;
  /** There is no commit, and too much text to hold. */
  isTooLargeToTrack?: boolean;
}

export interface DiskRevision extends Revision {
  /** Equal for equal states, for as long as this process lives. */
  fingerprint: bigint;
}

/** Follows the disk from one revision to the next, at a cost that follows the change and not the repository's size. */
export class DiskHistory {
  private latest: { revision: DiskRevision; roles: Roles } | undefined;
  private feed: Feed | undefined;
  private readonly lock = new Lock();
  private readonly committed = new LRUCache<string, { text: Text }>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => (text?.length ?? 0) + 100,
  });

  /** `currentRoles` gives another object whenever the configuration has changed. */
  constructor(
    private readonly files: WorkspaceFiles,
    private readonly currentRoles: () => Roles,
  ) {}

  /** Returns the same object for as long as nothing changes. */
  now(): Promise<DiskRevision> {
    return this.lock.exclusive(async () => {
      const { tree, git } = this.files;
      this.feed ??= tree.subscribe();
      await tree.sync();
      const previous = this.latest;
      // If this fails half-way, the next call starts from nothing.
      this.latest = undefined;
      const [head, roles] = [await git.head(), this.currentRoles()];
      const touched = this.feed.drain().map(({ file }) => file);
      const isContinued = previous?.roles === roles && previous.revision.commit === head.commit;
      const revision = isContinued ? await this.advance(previous.revision, head, touched) : await this.readAfresh(head);
      if (previous?.roles !== roles) this.committed.clear();
      this.latest = { revision, roles };
      return revision;
    });
  }

  /** The text in `from` of each file that is different in `to`. */
  async differences(from: Revision, to: Revision): Promise<Map<string, Text>> {
    if (from === to) return new Map();
    const hasMoved = from.commit && to.commit && from.commit !== to.commit;
    const committed = hasMoved ? await filesDiffering(this.files.git, from.commit as string, to.commit) : [];
    const files = [
      ...new Set([...from.dirty.keys(), ...to.dirty.keys(), ...committed.filter((file) => this.follows(file))]),
    ];
    const before = await this.textsIn(from, files);
    const after = await this.textsIn(to, files);
    return new Map([...before].filter(([file, text]) => !isSameText(text, after.get(file) ?? null)));
  }

  /** Every file and link is followed that git does not ignore, since any of them may feed a build. */
  follows(file: string): boolean {
    const { tree } = this.files;
    const isLink = tree.links.get(file)?.isIgnored === false;
    const kind = tree.kindOf(file) ?? "file";
    // A folder can have taken the place of a file or a link.
    return !tree.isSetApart(file) && (isLink || kind === "file" || kind === "folder");
  }

  /** Whether a file that a server reads is different in `to`. Others, such as a log, may change at any time. */
  hasSourceChanged(from: Revision, to: Revision): boolean {
    if (from.dirty === to.dirty) return false;
    const isChanged = ([file, text]: [string, Text]): boolean =>
      from.dirty.get(file) !== text && this.currentRoles().concernsAServer(file);
    return from.commit !== to.commit || [...to.dirty].some(isChanged);
  }

  private maxBytesOf(file: string, { commit }: Head): number {
    if (this.currentRoles().concernsAServer(file)) return MAX_SOURCE_BYTES;
    return commit ? MAX_OTHER_BYTES : 0;
  }

  private async textsIn({ commit, dirty }: Revision, files: string[]): Promise<Map<string, Text>> {
    const texts = new Map<string, Text>();
    const unknown: string[] = [];
    for (const file of files) {
      const known = dirty.has(file) || !commit ? { text: dirty.get(file) ?? null } : this.committed.get(commit + file);
      texts.set(file, known?.text ?? null);
      if (!known) unknown.push(file);
    }
    const fetched = commit
      ? await textsAt(this.files.git, commit, unknown, (file) => this.maxBytesOf(file, { commit }))
      : undefined;
    for (const file of unknown) {
      const text = fetched?.get(file) ?? null;
      texts.set(file, text);
      this.committed.set(commit + file, { text });
    }
    return texts;
  }

  /** The tree knows the repository's own ignore rules, and only git the user's. */
  private async ignoredByUser(files: string[]): Promise<Set<string>> {
    const own = files.filter((file) => workTreeOf(this.files.root, file) === this.files.root);
    return new Set(await this.files.git.ignoredAmong(own));
  }

  private async advance(previous: DiskRevision, head: Head, touched: string[]): Promise<DiskRevision> {
    const roles = this.currentRoles();
    const snapshot = this.files.snapshot();
    const isFollowed = (file: string): boolean => previous.dirty.has(file) || this.follows(file);
    const altersUnseen = (file: string): boolean =>
      !isFollowed(file) && (roles.concernsAServer(file) || roles.isInstalledPackage(file));
    let fingerprint = touched.some(altersUnseen) ? randomFingerprint() : previous.fingerprint;
    const changes = new Map<string, Text>();
    const earlier = await this.textsIn(previous, previous.isTooLargeToTrack ? [] : touched.filter(isFollowed));
    const isNew = (file: string): boolean =>
      earlier.get(file) === null && !previous.dirty.has(file) && this.files.tree.isWatched(file);
    const ignored = await this.ignoredByUser(head.commit ? [...earlier.keys()].filter(isNew) : []);
    if ([...ignored].some((file) => roles.concernsAServer(file))) fingerprint = randomFingerprint();
    for (const [file, before] of earlier) {
      if (ignored.has(file)) continue;
      const after = comparableText(snapshot, file, this.maxBytesOf(file, head));
      if (after === before) continue;
      changes.set(file, after);
      fingerprint ^= fingerprintOf(file, before) ^ fingerprintOf(file, after);
    }
    if (changes.size === 0 && fingerprint === previous.fingerprint && head.branch === previous.branch) return previous;
    const dirty = changes.size > 0 ? new Map([...previous.dirty, ...changes]) : previous.dirty;
    return { ...previous, ...head, dirty, fingerprint };
  }

  private async readAfresh(head: Head): Promise<DiskRevision> {
    const { git, tree } = this.files;
    const [candidates, ignored] = head.commit
      ? await Promise.all([filesDiffering(git, head.commit), git.trackedButIgnored()])
      : [[...tree.files(), ...tree.links.keys()], []];
    for (const file of ignored) tree.track(file);
    const snapshot = this.files.snapshot();
    const revision = { ...head, dirty: new Map<string, Text>(), fingerprint: randomFingerprint() };
    let size = 0;
    for (const file of candidates.filter((candidate) => this.follows(candidate))) {
      const text = comparableText(snapshot, file, this.maxBytesOf(file, head));
      revision.dirty.set(file, text);
      size += text?.length ?? 0;
      if (!head.commit && size > MAX_REMEMBERED_CHARACTERS)
        return { ...revision, dirty: new Map(), isTooLargeToTrack: true };
    }
    return revision;
  }
}

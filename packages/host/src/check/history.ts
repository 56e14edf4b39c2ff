import { createHash, randomBytes } from "node:crypto";
import path from "node:path";
import { stampOf } from "@lsphost/loader";
import { languageOfServer } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import type { Router } from "../servers/router.js";
import type { Feed } from "../workspace/feed.js";
import type { Head } from "../workspace/git.js";
import { Lock } from "../workspace/lock.js";
import { readSource } from "../workspace/text.js";
import type { Workspace } from "../workspace/workspace.js";

/** Without git, every file's text is held in memory to compare with later, up to this many characters in all. */
const MAX_REMEMBERED = 32 * 1024 * 1024;
const MAX_CACHED_TEXTS = 2000;

/** A file's text, or null where the file does not exist. */
export type Text = string | null;
export type Texts = ReadonlyMap<string, Text>;

/** The state of the source at one moment: a commit, and the files that may differ from it. */
export interface Snapshot extends Head {
  dirty: Texts;
  /** Equal for equal states, for as long as this process lives. */
  fingerprint: bigint;
  /** There is no commit, and too much text to hold. */
  isBlind?: boolean;
}

/** Takes snapshots, at a cost that follows what changed and not the size of the repository. */
export class History {
  private latest: Snapshot | undefined;
  private router: Router | undefined;
  private languages: Language[] = [];
  private readonly feed: Feed;
  private readonly lock = new Lock();
  private readonly committed = new Map<string, Text>();

  constructor(private readonly workspace: Workspace) {
    this.feed = workspace.tree.subscribe();
  }

  /** Returns the same object for as long as nothing changes. */
  now(): Promise<Snapshot> {
    return this.lock.exclusive(async () => {
      await this.workspace.tree.sync();
      const previous = this.latest;
      // If this fails half-way, the next snapshot starts from nothing.
      this.latest = undefined;
      this.latest = await this.take(previous);
      return this.latest;
    });
  }

  /** The text in `from` of each file that is different in `to`. */
  async differences(from: Omit<Snapshot, "fingerprint">, to: Snapshot): Promise<Map<string, Text>> {
    const old = new Map<string, Text>();
    if (from === to) return old;
    const moved =
      from.commit && to.commit && from.commit !== to.commit
        ? await this.workspace.git.differing(from.commit, to.commit)
        : [];
    const files = [
      ...new Set([...from.dirty.keys(), ...to.dirty.keys(), ...moved.filter((file) => this.matters(file))]),
    ];
    const before = await this.textsIn(from, files);
    const after = await this.textsIn(to, files);
    for (const [file, text] of before) if (!isSameText(text, after.get(file) ?? null)) old.set(file, text);
    return old;
  }

  async textsIn({ commit, dirty }: Omit<Snapshot, "fingerprint">, files: string[]): Promise<Map<string, Text>> {
    const keyOf = (file: string): string => `${commit}${file}`;
    const known = (file: string): Text | undefined =>
      dirty.has(file) ? dirty.get(file) : commit ? this.committed.get(keyOf(file)) : null;
    const texts = new Map(files.map((file) => [file, known(file) ?? null]));
    const unknown = files.filter((file) => known(file) === undefined);
    if (!commit || unknown.length === 0) return texts;
    const fetched = await this.workspace.git.textsAt(commit, unknown);
    if (this.committed.size + unknown.length > MAX_CACHED_TEXTS) this.committed.clear();
    for (const [index, file] of unknown.entries()) {
      texts.set(file, fetched[index] ?? null);
      if (index < MAX_CACHED_TEXTS) this.committed.set(keyOf(file), fetched[index] ?? null);
    }
    return texts;
  }

  /** Whether snapshots follow this file. */
  matters(file: string): boolean {
    const { tree } = this.workspace;
    return this.concernsAServer(file) && !tree.isSetApart(file) && (tree.kindOf(file) ?? "file") === "file";
  }

  private concernsAServer(file: string): boolean {
    if (this.workspace.router.fileTypes.claimsOn(file).length > 0) return true;
    return this.languages.some((language) => language.isConfiguration(file) || language.isReadFromDisk?.(file));
  }

  private async take(previous: Snapshot | undefined): Promise<Snapshot> {
    const { git, tree, router, config } = this.workspace;
    const head = await git.head();
    const isNewConfiguration = this.router !== router;
    if (isNewConfiguration)
      this.languages = [...new Set(config.servers.flatMap((spec) => languageOfServer(spec) ?? []))];
    this.router = router;
    const touched = this.feed.drain().map(({ file }) => file);
    if (!previous || isNewConfiguration || previous.commit !== head.commit) {
      const [candidates, ignored] = head.commit
        ? await Promise.all([git.differing(head.commit), git.trackedButIgnored()])
        : [tree.files(), []];
      for (const file of ignored) if (this.concernsAServer(file)) tree.track(file);
      return this.readAfresh(
        head,
        candidates.filter((file) => this.matters(file)),
      );
    }
    const isFollowed = (file: string): boolean => previous.dirty.has(file) || this.matters(file);
    const altersUnseen = (file: string): boolean =>
      !isFollowed(file) &&
      (this.concernsAServer(file) || this.languages.some((language) => language.isInstalledPackage?.(file)));
    const files = previous.isBlind ? [] : touched.filter(isFollowed);
    let { fingerprint } = previous;
    if (touched.some(altersUnseen)) fingerprint = randomFingerprint();
    const changes = new Map<string, Text>();
    for (const [file, before] of await this.textsIn(previous, files)) {
      const after = textOnDisk(file);
      if (after === before) continue;
      changes.set(file, after);
      fingerprint ^= fingerprintOf(file, before) ^ fingerprintOf(file, after);
    }
    if (changes.size === 0 && fingerprint === previous.fingerprint && head.branch === previous.branch) return previous;
    return {
      ...previous,
      ...head,
      dirty: changes.size > 0 ? new Map([...previous.dirty, ...changes]) : previous.dirty,
      fingerprint,
    };
  }

  private readAfresh(head: Head, files: string[]): Snapshot {
    const dirty = new Map<string, Text>();
    let size = 0;
    for (const file of files) {
      const text = textOnDisk(file);
      dirty.set(file, text);
      size += text?.length ?? 0;
      if (!head.commit && size > MAX_REMEMBERED)
        return { ...head, dirty: new Map(), fingerprint: randomFingerprint(), isBlind: true };
    }
    return { ...head, dirty, fingerprint: randomFingerprint() };
  }
}

/** One file's share of a fingerprint. Shares are combined by XOR, so a file's text can be swapped in and out. */
export function fingerprintOf(file: string, text: Text): bigint {
  if (text === null) return 0n;
  return BigInt(`0x${createHash("sha1").update(file).update("\0").update(withUnixLineEnds(text)).digest("hex")}`);
}

/** git may convert line ends on checkout, and they change no diagnostic's place. */
export function isSameText(a: Text, b: Text): boolean {
  return a === b || (a !== null && b !== null && withUnixLineEnds(a) === withUnixLineEnds(b));
}

/** A file that cannot be read still counts as changed when it is written, and checking it gives the reason. */
export function textOnDisk(file: string): Text {
  try {
    return readSource(file) ?? null;
  } catch {
    return `${path.basename(file)} ${stampOf(file)}`;
  }
}

function withUnixLineEnds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

function randomFingerprint(): bigint {
  return BigInt(`0x${randomBytes(20).toString("hex")}`);
}

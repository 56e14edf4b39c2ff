import type { Comparison } from "../check/checker.js";
import type { DiskHistory, DiskRevision, Revision } from "../check/disk-history.js";
import { pairFindings } from "../check/match.js";
import { exists } from "../files/disk.js";
import { append } from "../model/collections.js";
import { isPassing } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import type { Text, Texts } from "../model/text.js";
import type { Item } from "../model/types.js";

const MAX_OPEN_FINDINGS = 5000;
/** A tool call that is denied or fails may never report its end. */
const MAX_RUNNING_TOOLS = 16;

/** A finding that a check turned up, and that has not been seen fixed. */
export interface OpenFinding {
  file: string;
  item: Item;
  isDelivered: boolean;
}

export interface PendingReport {
  changed: Set<string>;
  fixed: number;
  checked: number;
  notes: string[];
}

/** The earlier text of each file that has changed since some moment. */
export type Changes = Map<string, Text>;

/** What a caller finds when it looks at the disk. */
export interface Observation {
  now: DiskRevision;
  /** Whether it has an earlier state to compare with. */
  hasBaseline: boolean;
}

/** What one caller has seen, and what it has still to be told. */
export class Caller {
  seen: Revision | undefined;
  /** Changes since its last check that are not yet taken to be its own. */
  unattributedChanges: Changes = new Map();
  /** Its own changes, until they have been checked. */
  uncheckedChanges: Changes = new Map();
  open: OpenFinding[] = [];
  /** The changes since each running tool call began. */
  readonly tools = new Map<string, Changes>();
  /** The gaps that a hook has told it about. */
  readonly mentioned = new Set<string>();
  /** What a hook has worked out for it, besides findings, and not yet told. */
  pending: PendingReport = emptyReport();
  /** How many of its hooks' checks in a row met a failing server. */
  failedChecks = 0;
  /** Its checks run one at a time, so that each finding is reported once. */
  readonly checking: Lock = new Lock();
  private readonly observing = new Lock();
  /** The text of each file with open findings, when they were last seen. */
  private readonly textsOfOpen = new Map<string, string>();

  constructor(private readonly history: DiskHistory) {}

  /** Notes what changed since it last looked. At first, and on another branch, that is all that differs from HEAD. */
  observe(): Promise<Observation> {
    return this.observing.exclusive(async () => {
      const now = await this.history.now();
      const { seen } = this;
      const hasSwitched =
        seen !== undefined && seen.commit !== now.commit && (seen.branch !== now.branch || !now.branch || !seen.commit);
      // A commit that it saw may have been rewritten and pruned since.
      const changes =
        seen && !hasSwitched ? await this.history.differences(seen, now).catch(() => undefined) : undefined;
      if (changes) {
        for (const target of [this.unattributedChanges, ...this.tools.values()]) addChanges(target, changes);
      } else {
        this.forget();
        if (now.commit)
          this.unattributedChanges = await this.history.differences({ commit: now.commit, dirty: new Map() }, now);
      }
      this.seen = now;
      return { now, hasBaseline: !now.isTooLargeToTrack && (changes !== undefined || now.commit !== undefined) };
    });
  }

  startTool(id: string): void {
    this.unattributedChanges = new Map();
    this.tools.set(id, new Map());
    const [oldest] = this.tools.keys();
    if (this.tools.size > MAX_RUNNING_TOOLS && oldest !== undefined) this.tools.delete(oldest);
  }

  /** Takes those of `changes` that `isOwn` picks to be the caller's own. */
  attribute(changes: Changes, isOwn: (file: string) => boolean): void {
    for (const [file, text] of [...changes].filter(([candidate]) => isOwn(candidate))) {
      if (!this.uncheckedChanges.has(file)) this.uncheckedChanges.set(file, text);
      this.unattributedChanges.delete(file);
      for (const other of this.tools.values()) if (other.get(file) === text) other.delete(file);
    }
  }

  /** Records a check of `checked`. They stay unchecked if a server failed, so that the next check tries them again. */
  recordResult(comparison: Comparison, checked: Iterable<string>): void {
    this.record(comparison);
    if (!comparison.gaps.list.some(isPassing)) for (const file of [...checked]) this.uncheckedChanges.delete(file);
  }

  /** The files with open findings, which any of `changes` may have mended. */
  filesToRevisit(changes: Texts): string[] {
    return changes.size === 0 ? [] : [...new Set(this.open.map(({ file }) => file))].filter(exists);
  }

  /** The findings that it has not been told of. They count as told from now on. */
  deliver(): { items: Item[]; stillOpen: number } {
    const due = this.open.filter(({ isDelivered }) => !isDelivered);
    for (const finding of due) finding.isDelivered = true;
    return { items: due.map(({ item }) => item), stillOpen: this.open.length - due.length };
  }

  /** Brings the open findings up to date with a check, and adds the new ones. */
  private record({ current, introduced, snapshot }: Comparison): void {
    const byFile = new Map<string, OpenFinding[]>();
    for (const finding of this.open) if (exists(finding.file)) append(byFile, finding.file, finding);
    for (const file of new Set([...byFile.keys(), ...introduced.keys()])) {
      const known = byFile.get(file) ?? [];
      const fresh = introduced.get(file) ?? [];
      const items = current.get(file);
      if (known.length + fresh.length === 0) continue;
      const text = snapshot.textOrEmpty(file);
      const earlier = { items: known.map(({ item }) => item), text: this.textsOfOpen.get(file) ?? text };
      const pairs = pairFindings(earlier, { items: items ?? fresh, text });
      const delivered = new Set(known.filter(({ isDelivered }) => isDelivered).map(({ item }) => item));
      const continued = new Set(pairs.values());
      byFile.set(file, [
        ...(items ? [] : known.filter(({ item }) => !continued.has(item))),
        ...[...pairs].map(([item, old]) => ({ file, item, isDelivered: delivered.has(old) })),
        ...fresh.filter((item) => !pairs.has(item)).map((item) => ({ file, item, isDelivered: false })),
      ]);
      this.textsOfOpen.set(file, text);
    }
    const all = [...byFile.values()].flat();
    this.open = all.filter(({ isDelivered }, index) => !isDelivered || index < MAX_OPEN_FINDINGS);
    for (const file of this.textsOfOpen.keys()) if (!byFile.get(file)?.length) this.textsOfOpen.delete(file);
  }

  private forget(): void {
    for (const changes of [this.unattributedChanges, this.uncheckedChanges, ...this.tools.values()]) changes.clear();
    this.open = [];
  }
}

export function emptyReport(): PendingReport {
  return { changed: new Set(), fixed: 0, checked: 0, notes: [] };
}

/** The earliest text of a file is the one that counts. */
function addChanges(target: Changes, changes: Changes): void {
  for (const [file, text] of changes) if (!target.has(file)) target.set(file, text);
}

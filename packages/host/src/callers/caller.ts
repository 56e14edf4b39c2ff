import type { Comparison } from "../check/checker.js";
import type { DiskRevision, Revision } from "../check/disk-history.js";
import { pairFindings } from "../check/match.js";
import { exists } from "../files/disk.js";
import { append } from "../model/collections.js";
import { Lock } from "../model/lock.js";
import type { Texts } from "../model/text.js";
import type { Item } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { changesIn, isWorthRetrying } from "./change-gaps.js";
import type { Changes, DiskMoves, Move } from "./disk-moves.js";

const MAX_OPEN_FINDINGS = 5000;
/** A tool call that is denied or fails may never report its end. */
const MAX_RUNNING_TOOLS = 16;

/** A finding that a check turned up, and that has not been seen fixed. */
export interface OpenFinding {
  file: string;
  item: Item;
  isDelivered: boolean;
  /** The caller's baseline has moved past it. If a check still calls it new, it was mended and has come back. */
  isInBaseline?: boolean;
}

export interface PendingReport {
  changed: Set<string>;
  fixed: number;
  checked: number;
  notes: string[];
  /** The last report could not hold all findings, and no check has changed files since. */
  isRemainder?: boolean;
}

/** What a caller finds when it looks at the disk. */
export interface Observation {
  now: DiskRevision;
  /** Whether it has an earlier state to compare with. */
  hasBaseline: boolean;
  /** Whether that state is one that it saw itself, and not merely HEAD. */
  isContinued: boolean;
}

/** What one caller has seen, and what it has still to be told. */
export class Caller {
  seen: Revision | undefined;
  /** Changes since its last check that are not yet taken to be its own. */
  unattributedChanges: Changes = new Map();
  /** Its own changes, until they have been checked. */
  uncheckedChanges: Changes = new Map();
  /** Those of them that no check has tried yet. */
  untried: Set<string> = new Set();
  open: OpenFinding[] = [];
  /** The text of each file with open findings, when they were last seen. */
  textsOfOpen: Map<string, string> = new Map();
  /** Whether files have changed since the open findings were last seen. */
  mayBeMended = false;
  /** The changes since each running tool call began. */
  tools: Map<string, Changes> = new Map();
  /** Those of the running tool calls that name no file. */
  readonly commands: Set<string> = new Set();
  /** The gaps that a hook has told it about. */
  mentioned: Set<string> = new Set();
  /** The errors for which it has been kept from finishing. */
  heldBackFor: Set<string> = new Set();
  /** What a hook has worked out for it, besides findings, and not yet told. */
  pending: PendingReport = emptyReport();
  /** The check that a hook started, until it ends. */
  runningCheck: Promise<void> | undefined;
  /** Whether a hook has given up waiting for that check, and has yet to say so. */
  isLate = false;
  /** Its tool calls since the last one that changed a file. */
  callsSinceEdit = 0;
  /** Its checks run one at a time, so that each finding is reported once. */
  readonly checking: Lock = new Lock();
  private readonly observing = new Lock();

  constructor(private readonly disk: DiskMoves) {}

  /** The findings that it has not been told of. */
  get due(): Item[] {
    return this.open.flatMap(({ item, isDelivered }) => (isDelivered ? [] : item));
  }

  /** Notes what changed since it last looked. At first, that is all that differs from HEAD. */
  observe(): Promise<Observation> {
    return this.observing.exclusive(async () => {
      const now = await this.disk.now();
      const move = this.seen && (await this.disk.between(this.seen, now).catch(() => undefined));
      if (move) this.follow(move);
      else await this.startAfresh(now);
      this.seen = now;
      const isContinued = move !== undefined;
      return { now, isContinued, hasBaseline: !now.isTooLargeToTrack && (isContinued || now.commit !== undefined) };
    });
  }

  startTool(id: string, { isCommand }: { isCommand: boolean }): void {
    this.unattributedChanges = new Map();
    this.tools.set(id, new Map());
    if (isCommand) this.commands.add(id);
    const [oldest] = this.tools.keys();
    if (this.tools.size > MAX_RUNNING_TOOLS && oldest !== undefined) this.endTool(oldest);
  }

  endTool(id: string): void {
    this.tools.delete(id);
    this.commands.delete(id);
  }

  /** Takes those of `changes` that `isOwn` picks to be the caller's own, and returns them. */
  attribute(changes: Changes, isOwn: (file: string) => boolean): Changes {
    const own = new Map([...changes].filter(([file]) => isOwn(file)));
    addChanges(this.uncheckedChanges, own);
    for (const file of own.keys()) {
      this.untried.add(file);
      this.unattributedChanges.delete(file);
    }
    for (const other of this.tools.values()) removeChanges(other, own);
    return own;
  }

  /** Clears its running commands of changes that are known to be another caller's. */
  async disown(changes: Changes): Promise<void> {
    if (this.commands.size === 0) return;
    await this.observe();
    for (const [id, own] of this.tools) if (this.commands.has(id)) removeChanges(own, changes);
  }

  /** Records a check of `checked`. Those that fell into a gap that may close are kept for the next check. */
  recordResult(call: Call, comparison: Comparison, checked: string[]): void {
    this.record(comparison);
    const gaps = comparison.gaps.list.filter(isWorthRetrying);
    const kept = new Set(gaps.flatMap((gap) => changesIn(gap, checked, call, comparison)));
    for (const file of checked) {
      this.untried.delete(file);
      if (!kept.has(file)) this.uncheckedChanges.delete(file);
    }
    if (this.uncheckedChanges.size === 0) for (const finding of this.open) finding.isInBaseline = true;
    if (this.open.every(({ file }) => comparison.current.has(file))) this.mayBeMended = false;
  }

  /** The files with open findings, if `changes` or anybody else's may have mended those. */
  filesToRevisit(changes: Texts): string[] {
    if (changes.size === 0 && !this.mayBeMended) return [];
    return [...new Set(this.open.map(({ file }) => file))].filter(exists);
  }

  /** Counts these findings as told. Any that a limit cut stay due. */
  markTold(items: Item[]): void {
    const told = new Set(items.map(keyOf));
    for (const finding of this.open) finding.isDelivered ||= told.has(keyOf(finding.item));
  }

  /** Adds a note to its next report. */
  tell(note: string): void {
    if (!this.pending.notes.includes(note)) this.pending.notes.push(note);
  }

  private follow({ edits, replaced }: Move): void {
    for (const changes of [this.unattributedChanges, this.uncheckedChanges, ...this.tools.values()])
      for (const file of replaced) changes.delete(file);
    for (const file of replaced) this.untried.delete(file);
    if (replaced.size > 0) this.open = this.open.filter(({ file }) => !replaced.has(file));
    for (const changes of [this.unattributedChanges, ...this.tools.values()]) addChanges(changes, edits);
    this.mayBeMended ||= edits.size + replaced.size > 0;
  }

  /** With no earlier state to compare with, its running tool calls count as never seen to start. */
  private async startAfresh(now: DiskRevision): Promise<void> {
    this.unattributedChanges = await this.disk.uncommitted(now);
    for (const id of [...this.tools.keys()]) this.endTool(id);
    this.mayBeMended = true;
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
      const byItem = new Map(known.map((finding) => [finding.item, finding]));
      const isFresh = new Set(fresh);
      const carriedOver = ([item, old]: [Item, Item]): OpenFinding => {
        const finding = byItem.get(old) as OpenFinding;
        return finding.isInBaseline && isFresh.has(item) ? { file, item, isDelivered: false } : { ...finding, item };
      };
      const continued = new Set(pairs.values());
      byFile.set(file, [
        ...(items ? [] : known.filter(({ item }) => !continued.has(item))),
        ...[...pairs].map(carriedOver),
        ...fresh.filter((item) => !pairs.has(item)).map((item) => ({ file, item, isDelivered: false })),
      ]);
      this.textsOfOpen.set(file, text);
    }
    const all = [...byFile.values()].flat();
    this.open = all.filter(({ isDelivered }, index) => !isDelivered || index < MAX_OPEN_FINDINGS);
    for (const file of this.textsOfOpen.keys()) if (!byFile.get(file)?.length) this.textsOfOpen.delete(file);
  }
}

export function emptyReport(): PendingReport {
  return { changed: new Set(), fixed: 0, checked: 0, notes: [] };
}

/** The earliest text of a file is the one that counts. */
function addChanges(target: Changes, changes: Changes): void {
  for (const [file, text] of changes) if (!target.has(file)) target.set(file, text);
}

/** A file that had changed before `changes` did is kept. */
function removeChanges(target: Changes, changes: Changes): void {
  for (const [file, text] of changes) if (target.get(file) === text) target.delete(file);
}

function keyOf({ path, line, column, message }: Item): string {
  return `${path}:${line}:${column}:${message}`;
}

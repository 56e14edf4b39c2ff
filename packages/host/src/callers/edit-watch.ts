import { isUnder, messageOf } from "@lsphost/base";
import type { ToolCall } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { type Caller, emptyReport } from "./caller.js";
import type { CallerChecks } from "./caller-checks.js";
import type { CallerStore } from "./caller-store.js";
import { firstMention, pathsToRemindOf, reminder, subjectOf } from "./change-gaps.js";
import { editReport } from "./edit-report.js";

const LOOK_AGAIN_MS = 100;
const STILL_CHECKING = "Still checking this change; any findings will come with a later tool call.";
const NOT_IN_TIME = "Your changes could not be checked in time. Before you finish, run: lsphost check";
const START_NOT_SEEN =
  "Not checked: lsphost did not see this command start, and cannot tell what it changed. Run: lsphost check";
const NO_BASELINE = "There was no baseline, so these may not all be new.";
const TOO_LARGE =
  "Not checked: without a git commit, this project is too large to see what any command changes. Commit it.";

/** Blames each tool call for what changed while it ran, and for nothing else. */
export class EditWatch {
  constructor(
    private readonly callers: CallerStore,
    private readonly checks: CallerChecks,
  ) {}

  async before(call: Call, { id = "", paths }: ToolCall): Promise<void> {
    const caller = this.callers.get(call.caller);
    await caller.observe();
    caller.startTool(id, { isCommand: !paths });
  }

  /** Checks what the tool changed, for as long as a hook may wait. Returns whether it changed anything. */
  async after(call: Call, tool: ToolCall, { isFollowUp = false }): Promise<boolean> {
    const caller = this.callers.get(call.caller);
    const isConcerned = !isFollowUp || caller.tools.has(tool.id ?? "");
    const { hasEdited, withoutBaseline } = isConcerned
      ? await this.takeChanges(call, caller, tool)
      : { hasEdited: false, withoutBaseline: [] };
    caller.callsSinceEdit = hasEdited ? 0 : caller.callsSinceEdit + 1;
    const isOwed = hasEdited || caller.untried.size > 0;
    const hasStaleFindings = caller.mayBeMended && caller.due.length > 0;
    // What was reported as not checked is tried again ever more rarely, since its gap may never close.
    const isRetryDue = caller.uncheckedChanges.size > 0 && Number.isInteger(Math.log2(caller.callsSinceEdit));
    if (!(isOwed || hasStaleFindings || isRetryDue) || !call.config.settings.hook.afterEdit) return hasEdited;

    const job = (!hasEdited && caller.runningCheck) || this.startCheck(call, caller, withoutBaseline);
    if (!(await waitFor(call, job, hasEdited)) && isOwed) caller.isLate = true;
    return hasEdited;
  }

  /** Brings the open findings up to date, for an agent that is about to finish. */
  async finish(call: Call): Promise<void> {
    const caller = this.callers.get(call.caller);
    if (!caller.seen) return;
    await caller.observe();
    if (caller.uncheckedChanges.size + caller.open.length === 0) return;
    const { hook, hookLoading } = call.config.settings.timeouts;
    const job = this.startCheck(call, caller, [], { isAtStop: true });
    if (await waitFor(call, job, true, Math.max(hook, hookLoading))) caller.mentioned.delete(NOT_IN_TIME);
    else mentionOnce(caller, NOT_IN_TIME);
  }

  /** The text for what is ready, in at most `room` bytes. What does not fit stays for the next call. */
  collect(call: Call, room: number): string {
    // A hook that the agent gave up on would take its findings with it.
    call.signal?.throwIfAborted();
    const caller = this.callers.get(call.caller);
    const { pending, due: items } = caller;
    const lateness = caller.isLate && caller.runningCheck ? [STILL_CHECKING] : [];
    const notes = [...pending.notes, ...lateness];
    const findings = { ...pending, items, changed: [...pending.changed], stillOpen: caller.open.length - items.length };
    const { text, told, notesTold } = editReport(findings, notes, room, pending);
    caller.markTold(told);
    caller.isLate = false;
    caller.pending = { ...emptyReport(), notes: pending.notes.slice(notesTold), isRemainder: caller.due.length > 0 };
    return text;
  }

  private async takeChanges(
    { files }: Call,
    caller: Caller,
    { id = "", paths }: ToolCall,
  ): Promise<{ hasEdited: boolean; withoutBaseline: string[] }> {
    const { hasBaseline, isContinued, now } = await caller.observe();
    const named = paths?.map((path) => files.resolve(path));
    const changes = caller.tools.get(id) ?? caller.unattributedChanges;
    // With no earlier look at the disk, a command cannot be told from the user's own uncommitted work.
    if (!named && now.isTooLargeToTrack) mentionOnce(caller, TOO_LARGE);
    else if (!named && !isContinued && (changes.size > 0 || !hasBaseline)) caller.tell(START_NOT_SEEN);
    const own = caller.attribute(changes, (file) => named?.some((place) => isUnder(place, file)) ?? isContinued);
    caller.endTool(id);
    if (!named) caller.unattributedChanges.clear();
    const others = named && own.size > 0 ? this.callers.all.filter((other) => other !== caller) : [];
    await Promise.all(others.map((other) => other.disown(own)));
    const withoutBaseline = hasBaseline ? [] : (named ?? []).filter((file) => files.tree.isWatched(file));
    return { hasEdited: own.size + withoutBaseline.length > 0, withoutBaseline };
  }

  private startCheck(call: Call, caller: Caller, withoutBaseline: string[], { isAtStop = false } = {}): Promise<void> {
    // The check outlives the hook, so it takes no signal.
    const background = { ...call, signal: undefined, onProgress: undefined };
    const job: Promise<void> = caller.checking
      .exclusive(() => this.check(background, caller, withoutBaseline, isAtStop))
      .catch((error: unknown) => {
        const cause = messageOf(error);
        if ((caller.untried.size > 0 && !isAtStop) || !caller.mentioned.has(cause))
          mention(caller, cause, `Not checked. ${cause}`);
        caller.untried.clear();
      })
      .finally(() => {
        if (caller.runningCheck === job) caller.runningCheck = undefined;
      });
    caller.runningCheck = job;
    return job;
  }

  private async check(call: Call, caller: Caller, withoutBaseline: string[], isAtStop: boolean): Promise<void> {
    const { severity, scope } = call.config.settings.hook;
    const followsImporters = scope === "project";
    let untried: string[] = [];
    const { comparison, request } = await this.checks.compareWhileStill(call, caller, () => {
      const old = new Map(caller.uncheckedChanges);
      untried = [...caller.untried, ...withoutBaseline];
      const revisit = followsImporters || isAtStop || old.size === 0 ? caller.filesToRevisit(old) : [];
      return { old, withoutBaseline, severity, followsImporters, revisit };
    });
    const checked = [...request.old.keys()];
    caller.recordResult(call, comparison, checked);

    const { pending } = caller;
    for (const file of comparison.changed) pending.changed.add(call.files.display(file));
    pending.isRemainder &&= untried.length === 0;
    pending.fixed += comparison.fixed;
    pending.checked = Math.max(pending.checked, comparison.current.size);
    for (const gap of comparison.gaps.list) {
      // At a stop, a reminder would keep the agent from finishing for what it knows already.
      const paths = isAtStop ? [] : pathsToRemindOf(gap, call, comparison, { untried, checked });
      if (!caller.mentioned.has(subjectOf(gap))) mention(caller, subjectOf(gap), firstMention(gap));
      else if (paths.length > 0) caller.tell(reminder(gap, paths));
    }
    if (withoutBaseline.some((file) => comparison.introduced.has(file))) caller.tell(NO_BASELINE);
  }
}

function mentionOnce(caller: Caller, text: string): void {
  if (!caller.mentioned.has(text)) mention(caller, text, text);
}

function mention(caller: Caller, subject: string, text: string): void {
  caller.tell(text);
  caller.mentioned.add(subject);
}

/** Waits for the hook's time, or for the longer one if a server was loading and this very call needs it. */
async function waitFor(
  { config, pool }: Call,
  job: Promise<void>,
  hasEdited: boolean,
  hook = config.settings.timeouts.hook,
): Promise<boolean> {
  const { hookLoading } = config.settings.timeouts;
  const started = Date.now();
  let limit = hook;
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<false>((resolve) => {
    const look = (): void => {
      const isLoading = pool.all.some(({ client, isBusy }) => isBusy && client && client.phase !== "ready");
      const waited = Date.now() - started;
      if (isLoading && hasEdited) limit = Math.max(hook, Math.min(hookLoading, waited + hook));
      if (waited >= limit) resolve(false);
      else timer = setTimeout(look, Math.min(LOOK_AGAIN_MS, limit - waited));
    };
    look();
  });
  return Promise.race([job.then(() => true), timeUp]).finally(() => clearTimeout(timer));
}

import { isUnder, messageOf } from "@lsphost/base";
import { describeGaps } from "../model/gap-text.js";
import { isPassing } from "../model/gaps.js";
import type { Gap, ToolCall } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { type Caller, emptyReport } from "./caller.js";
import type { CallerChecks } from "./caller-checks.js";
import type { CallerStore } from "./caller-store.js";
import { editReport } from "./edit-report.js";

const LOOK_AGAIN_MS = 100;
/** After this many checks in a row with a failing server, hooks stop trying the same changes again. */
const MAX_FAILED_CHECKS = 2;
const STILL_CHECKING = "Still checking this change; any findings will come with a later tool call.";

/** Blames each tool call for what changed while it ran, and for nothing else. */
export class EditWatch {
  constructor(
    private readonly callers: CallerStore,
    private readonly checks: CallerChecks,
  ) {}

  async before(call: Call, { id = "" }: ToolCall): Promise<void> {
    const caller = this.callers.get(call.caller);
    await caller.observe();
    caller.startTool(id);
  }

  /** The text to add to the tool's result; empty when all is well. */
  async after(call: Call, { id = "", paths }: ToolCall): Promise<string> {
    const caller = this.callers.get(call.caller);
    const isFirst = caller.seen === undefined;
    const { hasBaseline } = await caller.observe();
    const named = paths?.map((path) => call.files.resolve(path));
    // With no record of its start, a command cannot be told from the user's own uncommitted work.
    const isOwn = (file: string): boolean => (named ? named.some((place) => isUnder(place, file)) : !isFirst);
    const changes = caller.tools.get(id) ?? caller.unattributedChanges;
    const hasEdited = [...changes.keys()].some(isOwn);
    caller.attribute(changes, isOwn);
    caller.tools.delete(id);
    if (!named) caller.unattributedChanges.clear();
    const withoutBaseline = hasBaseline ? [] : (named ?? []).filter((file) => call.files.tree.isWatched(file));
    if (caller.uncheckedChanges.size + withoutBaseline.length === 0) return this.collect(call);

    // The check outlives the hook, so it takes no signal.
    const background = { ...call, signal: undefined, onProgress: undefined };
    const job = caller.checking.exclusive(() =>
      this.check(background, caller, withoutBaseline).catch((error) =>
        mentionOnce(caller, messageOf(error), messageOf(error)),
      ),
    );
    const isDone = await waitFor(call, job, hasEdited || withoutBaseline.length > 0);
    return this.collect(call, isDone ? [] : [STILL_CHECKING]);
  }

  /** The text for findings that are ready, such as those that came too late for an earlier hook. */
  collect(call: Call, notes: string[] = []): string {
    // A hook that the agent gave up on would take its findings with it.
    call.signal?.throwIfAborted();
    const caller = this.callers.get(call.caller);
    const { pending } = caller;
    caller.pending = emptyReport();
    return editReport({ ...pending, ...caller.deliver(), changed: [...pending.changed] }, [...notes, ...pending.notes]);
  }

  private async check(call: Call, caller: Caller, withoutBaseline: string[]): Promise<void> {
    if (caller.uncheckedChanges.size + withoutBaseline.length === 0) return;
    const { severity, scope } = call.config.settings.hook;
    const followsImporters = scope === "project";
    const { comparison, request } = await this.checks.compareWhileStill(call, caller, () => {
      const old = new Map(caller.uncheckedChanges);
      return {
        old,
        withoutBaseline,
        severity,
        followsImporters,
        revisit: followsImporters ? caller.filesToRevisit(old) : [],
      };
    });
    const gaps = comparison.gaps.list;
    caller.recordResult(comparison, request.old.keys());
    caller.failedChecks = gaps.some(isPassing) ? caller.failedChecks + 1 : 0;
    if (caller.failedChecks >= MAX_FAILED_CHECKS)
      for (const file of request.old.keys()) caller.uncheckedChanges.delete(file);

    const { pending } = caller;
    for (const file of comparison.changed) pending.changed.add(call.files.display(file));
    pending.fixed += comparison.fixed;
    pending.checked = comparison.current.size;
    for (const gap of gaps.filter((one) => !isBundledAndMissing(call, one))) {
      // Counts, times and process output differ from one failure of a server to the next.
      mentionOnce(caller, (isPassing(gap) && gap.server) || (gap.detail ?? gap.kind), describeGaps([gap]));
    }
    if (withoutBaseline.some((file) => comparison.introduced.has(file)))
      pending.notes.push("There was no baseline, so these may not all be new.");
  }
}

function mentionOnce({ mentioned, pending }: Caller, subject: string, text: string): void {
  if (!mentioned.has(subject)) pending.notes.push(`Not checked, and said only once. ${text}`);
  mentioned.add(subject);
}

/** A bundled server that is not installed is simply not on. */
function isBundledAndMissing({ config }: Call, { kind, server }: Gap): boolean {
  return kind === "no_server" && config.servers.find(({ name }) => name === server)?.origin === "bundled";
}

/** Waits for the hook's time, or for the longer one if a server was loading and this very call needs it. */
async function waitFor({ config, pool }: Call, job: Promise<void>, hasEdited: boolean): Promise<boolean> {
  const { hook, hookLoading } = config.settings.timeouts;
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

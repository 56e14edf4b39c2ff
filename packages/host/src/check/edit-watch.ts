import { messageOf } from "@lsphost/loader";
import type { ToolCall } from "../types.js";
import { isUnder } from "../workspace/root.js";
import type { Call, Workspace } from "../workspace/workspace.js";
import type { Caller } from "./caller.js";
import { Callers } from "./callers.js";
import { editReport } from "./edit-report.js";
import { compareWhileStill, filesToRevisit, settle } from "./run.js";

const LOOK_AGAIN_MS = 100;
/** After this many checks in a row with a failing server, hooks stop trying the same changes again. */
const MAX_FAILED_CHECKS = 2;
const STILL_CHECKING = "Still checking this change; any findings will come with a later tool call.";

/** What has been worked out for a caller and not yet told. */
interface Mail {
  changed: Set<string>;
  fixed: number;
  checked: number;
  notes: string[];
  failedChecks: number;
}

/** Blames each tool call for what changed while it ran, and for nothing else. */
export class EditWatch {
  private readonly mail = new WeakMap<Caller, Mail>();

  constructor(private readonly workspace: Workspace) {}

  async before(call: Call, { id = "" }: ToolCall): Promise<void> {
    const caller = this.workspace.part(Callers).get(call.caller);
    await caller.observe();
    caller.startTool(id);
  }

  /** The text to add to the tool's result; empty when all is well. */
  async after(call: Call, { id = "", paths }: ToolCall): Promise<string> {
    const caller = this.workspace.part(Callers).get(call.caller);
    const isFirst = caller.seen === undefined;
    const { hasBaseline } = await caller.observe();
    const named = paths?.map((path) => this.workspace.resolve(path));
    // With no record of its start, a command cannot be told from the user's own uncommitted work.
    const isOwn = (file: string): boolean => (named ? named.some((place) => isUnder(place, file)) : !isFirst);
    const changes = caller.tools.get(id) ?? caller.unclaimed;
    const hasEdited = [...changes.keys()].some(isOwn);
    caller.claim(changes, isOwn);
    caller.tools.delete(id);
    if (!named) caller.unclaimed.clear();
    const unknown = hasBaseline ? [] : (named ?? []).filter((file) => this.workspace.tree.isWatched(file));
    if (caller.owed.size + unknown.length === 0) return this.collect(call);

    // The check outlives the hook, so it takes no signal.
    const job = caller.checking.exclusive(() =>
      this.check({ ...call, signal: undefined, onProgress: undefined }, caller, unknown),
    );
    const isDone = await this.waitFor(job, hasEdited || unknown.length > 0);
    return this.collect(call, isDone ? [] : [STILL_CHECKING]);
  }

  /** The text for findings that are ready, such as those that came too late for an earlier hook. */
  collect(call: Call, notes: string[] = []): string {
    // A hook that the agent gave up on would take its findings with it.
    call.signal?.throwIfAborted();
    const caller = this.workspace.part(Callers).get(call.caller);
    const mail = this.mailOf(caller);
    const findings = { ...caller.deliver(), fixed: mail.fixed, checked: mail.checked, changed: [...mail.changed] };
    const text = editReport(findings, [...notes, ...mail.notes]);
    Object.assign(mail, { changed: new Set(), fixed: 0, checked: 0, notes: [] });
    return text;
  }

  private async check(call: Call, caller: Caller, unknown: string[]): Promise<void> {
    if (caller.owed.size + unknown.length === 0) return;
    const { severity, scope } = this.workspace.config.settings.hook;
    const mail = this.mailOf(caller);
    const mentionOnce = (subject: string, text: string): void => {
      if (!caller.mentioned.has(subject)) mail.notes.push(`Not checked, and said only once. ${text}`);
      caller.mentioned.add(subject);
    };
    try {
      const comparison = await compareWhileStill(call, caller, async () => {
        const old = new Map(caller.owed);
        const followsDependents = scope === "project";
        return {
          old,
          unknown,
          texts: new Map(),
          severity,
          followsDependents,
          revisit: followsDependents ? filesToRevisit(caller, old) : [],
        };
      });
      const { gaps, question, changed, fixed, current } = comparison;
      settle(caller, comparison, question.old, () => true);
      mail.failedChecks = [...gaps.byCause.values()].some(({ kind }) => kind === "failed") ? mail.failedChecks + 1 : 0;
      if (mail.failedChecks >= MAX_FAILED_CHECKS) for (const file of question.old.keys()) caller.owed.delete(file);
      for (const file of changed) mail.changed.add(this.workspace.display(file));
      Object.assign(mail, { fixed: mail.fixed + fixed, checked: current.size });
      for (const [cause, { kind }] of gaps.byCause) {
        // A failure starts with its server's name. Counts, times and process output differ from one to the next.
        const subject = kind === "failed" ? cause.replace(/\s.*/s, "") : cause;
        if (kind !== "not installed") mentionOnce(subject, gaps.describe(cause));
      }
      if (unknown.some((file) => comparison.introduced.get(file)?.length))
        mail.notes.push("There was no baseline, so these may not all be new.");
    } catch (error) {
      mentionOnce(messageOf(error), messageOf(error));
    }
  }

  /** Waits for the hook's time, or for the longer one if a server was loading and this very call needs it. */
  private async waitFor(job: Promise<void>, hasEdited: boolean): Promise<boolean> {
    const { hook, hookLoading } = this.workspace.config.settings.timeouts;
    const started = Date.now();
    let limit = hook;
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<false>((resolve) => {
      const look = (): void => {
        const isLoading = this.workspace.pool.all.some(
          ({ client, isBusy }) => isBusy && client && client.phase !== "ready",
        );
        const waited = Date.now() - started;
        if (isLoading && hasEdited) limit = Math.max(hook, Math.min(hookLoading, waited + hook));
        if (waited >= limit) resolve(false);
        else timer = setTimeout(look, Math.min(LOOK_AGAIN_MS, limit - waited));
      };
      look();
    });
    return Promise.race([job.then(() => true), timeUp]).finally(() => clearTimeout(timer));
  }

  private mailOf(caller: Caller): Mail {
    const mail = this.mail.get(caller) ?? {
      changed: new Set<string>(),
      fixed: 0,
      checked: 0,
      notes: [],
      failedChecks: 0,
    };
    this.mail.set(caller, mail);
    return mail;
  }
}

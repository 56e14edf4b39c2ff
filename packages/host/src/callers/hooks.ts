import type { ToolCall } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { type CallerStore, TRANSIENT } from "./caller-store.js";
import { Conversation, toggled } from "./conversation.js";
import { MAX_REPORT_BYTES } from "./edit-report.js";
import type { EditWatch } from "./edit-watch.js";
import { reportAtStop } from "./stop-report.js";

/** One event of an agent, as one workspace gets it. */
export interface HookCall {
  step: "before" | "after" | "read" | "stop";
  tool: ToolCall;
  /** The tool call does not concern this workspace, which is asked for what it still has to say. */
  isFollowUp?: boolean;
  /** The agent stands in another workspace, so the text must say where its paths lie. */
  isElsewhere?: boolean;
  /** How much of the agent's limit on a hook's text other workspaces have taken. */
  bytesUsed?: number;
  /** The agent says that a hook has already kept it from finishing. */
  isRepeatedStop?: boolean;
}

export interface HookAnswer {
  /** For the model. It is empty when all is well. */
  text: string;
  /** The other workspaces that should get this event too. */
  elsewhere: string[];
}

/** Answers each event of an agent, and saves what the caller then knows. */
export class Hooks {
  constructor(
    private readonly callers: CallerStore,
    private readonly watch: EditWatch,
    private readonly folder: string,
  ) {}

  async answer(call: Call, hook: HookCall): Promise<HookAnswer> {
    const { root } = call.files;
    const place = hook.isElsewhere ? `\nThat is in the work tree ${root}.` : "";
    const room = MAX_REPORT_BYTES - (hook.bytesUsed ?? 0) - Buffer.byteLength(place);
    const caller = this.callers.get(call.caller);
    const hasEdited = await this.takeIn(call, hook);
    const isReporting = hook.step !== "before" && call.config.settings.hook.afterEdit;
    // First, so that a failure to save is told in this very answer.
    await this.callers.save(call.caller);
    let text = "";
    if (hook.step === "stop") text = await this.stop(call, hook, room);
    else if (isReporting) text = this.watch.collect(call, room);
    if (text) await this.callers.save(call.caller);
    const isUnfinished = caller.untried.size + caller.due.length + caller.pending.notes.length > 0;
    const elsewhere = await this.elsewhere(call, hook, { hasEdited, isUnfinished: isUnfinished && isReporting });
    return { text: text && text + place, elsewhere: elsewhere.filter((other) => other !== root) };
  }

  /** Returns whether a tool call changed files here. */
  private async takeIn(call: Call, { step, tool, isFollowUp }: HookCall): Promise<boolean> {
    if (step === "before") await this.watch.before(call, tool);
    if (step === "stop") await this.watch.finish(call);
    return step === "after" && this.watch.after(call, tool, { isFollowUp });
  }

  private async stop(call: Call, { isRepeatedStop }: HookCall, room: number): Promise<string> {
    call.signal?.throwIfAborted();
    const text = reportAtStop(this.callers.get(call.caller), room);
    const isRemembered = await this.callers.saveNow(call.caller);
    // Some agents would go round for ever.
    return isRemembered || !isRepeatedStop ? text : "";
  }

  private async elsewhere(
    { caller, files: { root } }: Call,
    { step, tool, isFollowUp, isElsewhere }: HookCall,
    { hasEdited, isUnfinished }: { hasEdited: boolean; isUnfinished: boolean },
  ): Promise<string[]> {
    const isCommand = tool.paths === undefined;
    if (caller.startsWith(TRANSIENT) || (step === "before" && (!isCommand || isElsewhere || isFollowUp))) return [];
    const places = await new Conversation(this.folder, caller).update(({ edited, unfinished }) =>
      step === "before"
        ? { commandStart: root }
        : {
            edited: hasEdited ? toggled(edited, root, true) : edited,
            unfinished: toggled(unfinished, root, isUnfinished),
          },
    );
    if (step === "before") return [];
    if (step === "stop") return places.edited;
    return step === "after" && isCommand && places.commandStart
      ? [places.commandStart, ...places.unfinished]
      : places.unfinished;
  }
}

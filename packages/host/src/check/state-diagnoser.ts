import { messageOf } from "@lsphost/base";
import { ItemMaker } from "../files/item-maker.js";
import { Unavailable } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import type { Texts } from "../model/text.js";
import type { Call } from "../servers/call.js";
import { allFailed, diagnose, type Outcomes } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import { BaselineCopy } from "./baseline-copy.js";
import type { State } from "./difference.js";
import type { Assignment } from "./plan.js";
import { rolesOf } from "./roles.js";

/** Gets diagnostics for any state: from the server itself where it can be shown the state, else from its twin in a copy. */
export class StateDiagnoser {
  private readonly copyLock = new Lock();
  private copy: BaselineCopy | undefined;

  /** Whether only existing files differ, and the server reads none of them from disk. */
  canShowInMemory({ router, files }: Call, { placement, client }: Server, state: State): boolean {
    const { spec, language } = placement;
    return [...state.overrides].every(([file, text]) => {
      if (!rolesOf(router).concerns(spec, file)) return true;
      if (text === null || !files.tree.isWatched(file) || !client?.dialect.checksUnsavedText) return false;
      return !language.isConfiguration(file) && !language.isReadFromDisk(file);
    });
  }

  /** The call's snapshot is the disk. */
  async diagnose(call: Call, assignment: Assignment, state: State, deadline: number): Promise<Outcomes> {
    const { server, files, others } = assignment;
    if (files.length + others.length === 0) return new Map();
    const job = { files, others, deadline };
    const maker = new ItemMaker(call.files, call.snapshot.with(state.overrides));
    const overrides = [...state.overrides].filter(([file]) =>
      rolesOf(call.router).concerns(server.placement.spec, file),
    );
    // What the server can do is known only once it runs. If it does not, the job below says why.
    if (overrides.length > 0 && (server.client?.phase ?? "starting") === "starting")
      await server.use(call, async () => {}).catch(() => {});
    if (!server.client || this.canShowInMemory(call, server, state))
      return diagnose(call, server, { ...job, texts: new Map(overrides as [string, string][]) }, maker);
    return this.copyLock.exclusive(async () => {
      try {
        return await (await this.copyShowing(call, state.overrides)).diagnose(call, server, job, maker);
      } catch (error) {
        call.signal?.throwIfAborted();
        const detail = `The temporary copy for comparing failed: ${messageOf(error)}`;
        return allFailed(job, new Unavailable({ kind: "no_baseline", server: server.name, detail }));
      }
    });
  }

  async close(): Promise<void> {
    await this.copyLock.exclusive(async () => this.copy?.close());
  }

  private async copyShowing(call: Call, overrides: Texts): Promise<BaselineCopy> {
    const earlier = this.copy;
    this.copy = undefined;
    if (await earlier?.show(overrides).catch(() => false)) this.copy = earlier;
    else await earlier?.close();
    if (!this.copy) {
      this.copy = new BaselineCopy(call);
      await this.copy.show(overrides);
    }
    return this.copy;
  }
}

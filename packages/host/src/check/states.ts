import { messageOf } from "@lsphost/loader";
import { languageOfServer } from "../languages/index.js";
import { type Gaps, ItemMaker } from "../results.js";
import { diagnose } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import type { Item } from "../types.js";
import { Lock } from "../workspace/lock.js";
import { readOrEmpty, splitLines } from "../workspace/text.js";
import type { Call, Workspace } from "../workspace/workspace.js";
import { Copy } from "./copy.js";
import type { Texts } from "./history.js";
import { type Assignment, concerns } from "./plan.js";

const MAX_STATES = 8;

/** The disk as it is, with `overrides` laid over it. */
export interface State {
  overrides: Texts;
  fingerprint: bigint;
}

/** Gets diagnostics for states other than the one on disk, and remembers them. */
export class States {
  private readonly remembered = new Map<bigint, Map<string, { items: Item[]; isFull: boolean }>>();
  private readonly copyLock = new Lock();
  private copy: Copy | undefined;

  constructor(private readonly workspace: Workspace) {}

  /** Whether the server can be shown the state in memory: only existing files differ, and it reads none of them from disk. */
  canReplay(server: Server, { overrides }: State): boolean {
    const language = languageOfServer(server.placement.spec);
    return [...this.concerning(server, overrides)].every(([file, text]) => {
      if (text === null || !this.workspace.tree.isWatched(file) || !server.client?.dialect.checksUnsavedText)
        return false;
      return !language?.isConfiguration(file) && !language?.isReadFromDisk?.(file);
    });
  }

  async diagnose(
    call: Call,
    assignment: Assignment,
    state: State,
    deadline: number,
    gaps: Pick<Gaps, "add">,
  ): Promise<Map<string, Item[]>> {
    const { server, files, others } = assignment;
    if (files.length + others.length === 0) return new Map();
    const overrides = this.concerning(server, state.overrides);
    const maker = new ItemMaker(this.workspace, (file) => splitLines(overrides.get(file) ?? readOrEmpty(file)));
    // What the server can do is known only once it runs. If it does not, the job below says why.
    if (overrides.size > 0 && !server.client?.phase.match(/loading|ready/))
      await server.use(call, async () => {}).catch(() => {});
    if (!server.client || this.canReplay(server, state)) {
      const texts = overrides as ReadonlyMap<string, string>;
      return diagnose(call, server, { files, others, texts, deadline }, maker, gaps);
    }
    return this.copyLock.exclusive(async () => {
      try {
        return await this.diagnoseInCopy(call, assignment, await this.copyShowing(state.overrides), deadline, gaps);
      } catch (error) {
        call.signal?.throwIfAborted();
        for (const file of [...files, ...others])
          gaps.add(`The temporary copy for comparing failed: ${messageOf(error)}`, file);
        return new Map();
      }
    });
  }

  remember({ server, files }: Assignment, { fingerprint }: State, findings: Map<string, Item[]>): void {
    const known = this.remembered.get(fingerprint) ?? new Map();
    this.remembered.delete(fingerprint);
    this.remembered.set(fingerprint, known);
    const inFull = new Set(files);
    for (const [file, items] of findings) known.set(keyOf(server, file), { items, isFull: inFull.has(file) });
    const [oldest] = this.remembered.keys();
    if (this.remembered.size > MAX_STATES && oldest !== undefined) this.remembered.delete(oldest);
  }

  recall(server: Server, { fingerprint }: State, file: string, needsFull: boolean): Item[] | undefined {
    const entry = this.remembered.get(fingerprint)?.get(keyOf(server, file));
    return entry && (entry.isFull || !needsFull || server.client?.dialect.method !== "gopls command")
      ? entry.items
      : undefined;
  }

  async close(): Promise<void> {
    await this.copyLock.exclusive(async () => this.copy?.close());
  }

  private concerning({ placement }: Server, overrides: Texts): Texts {
    return new Map([...overrides].filter(([file]) => concerns(this.workspace, placement.spec, file)));
  }

  private async copyShowing(overrides: Texts): Promise<Copy> {
    const stale = this.copy;
    this.copy = undefined;
    if (await stale?.show(overrides).catch(() => false)) this.copy = stale;
    else await stale?.close();
    if (!this.copy) {
      this.copy = new Copy(this.workspace);
      await this.copy.show(overrides);
    }
    return this.copy;
  }

  private async diagnoseInCopy(
    call: Call,
    { server, files, others }: Assignment,
    copy: Copy,
    deadline: number,
    gaps: Pick<Gaps, "add">,
  ): Promise<Map<string, Item[]>> {
    const job = {
      files: files.map((file) => copy.inCopy(file)),
      others: others.map((file) => copy.inCopy(file)),
      deadline,
    };
    const add: Gaps["add"] = (cause, file) => gaps.add(copy.inWorkspace(cause), file && copy.inWorkspace(file));
    const findings = await diagnose(call, copy.twinOf(server), job, new ItemMaker(this.workspace), { add });
    return new Map(
      [...findings].map(([inCopy, items]) => {
        const file = copy.inWorkspace(inCopy);
        const path = this.workspace.display(file);
        return [file, items.map((item) => ({ ...item, path, message: copy.inWorkspace(item.message ?? "") }))];
      }),
    );
  }
}

function keyOf({ placement }: Server, file: string): string {
  return placement.key.slice(0, 12) + file;
}

import { messageOf } from "@lsphost/base";
import { linkTargetIn } from "../files/comparable.js";
import { ItemMaker } from "../files/item-maker.js";
import { withAliases } from "../files/links.js";
import { Unavailable } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import type { Text, Texts } from "../model/text.js";
import type { Call } from "../servers/call.js";
import { allFailed, diagnose, type Outcomes } from "../servers/diagnose.js";
import { BaselineCopy } from "./baseline-copy.js";
import type { State } from "./difference.js";
import type { Assignment } from "./plan.js";
import { rolesOf } from "./roles.js";
import { withSkippedFiles } from "./skipped-files.js";

/** Gets diagnostics for any state: from the server itself where it can be shown the state, else from its twin in a copy. */
export class StateDiagnoser {
  private readonly copyLock = new Lock();
  private copy: BaselineCopy | undefined;

  /** Whether only existing sources differ, and the server is known to use unsaved text for their importers too. */
  canShowInMemory(call: Call, assignment: Assignment, state: State): boolean {
    const {
      placement: { spec, language },
      client,
    } = assignment.server;
    const dialect = client?.dialect;
    const isBelieved =
      spec.memoryBaseline ?? (spec.companion || dialect?.sharesUnsavedText || !dialect?.checksAcrossFiles);
    return overridesFor(call, assignment, state).every(([file, text]) => {
      if (text === null || linkTargetIn(text) || !call.files.tree.isWatched(file)) return false;
      const isSource =
        call.router.languageIdFor(spec, file) && !language.isConfiguration(file) && !language.isReadFromDisk(file);
      return isSource && isBelieved && dialect?.checksUnsavedText;
    });
  }

  /** The call's snapshot is the disk. */
  async diagnose(call: Call, assignment: Assignment, state: State, deadline: number): Promise<Outcomes> {
    const once = (part: Assignment, overrides: Texts): Promise<Outcomes> =>
      this.diagnoseOnce(call, part, { ...state, overrides }, deadline);
    const { overrides } = state;
    return withSkippedFiles(
      await once(assignment, overrides),
      assignment,
      { snapshot: call.snapshot, overrides },
      once,
    );
  }

  private async diagnoseOnce(call: Call, assignment: Assignment, state: State, deadline: number): Promise<Outcomes> {
    const { server, files, others } = assignment;
    if (files.length + others.length === 0) return new Map();
    const job = { files, others, deadline };
    const overrides = withAliases(
      call.files.tree,
      overridesFor(call, assignment, state).map(([file, text]) => ({ file, text })),
    );
    const texts = new Map(overrides.map(({ file, text }) => [file, text as string]));
    const maker = new ItemMaker(call.files, call.snapshot.with(texts));
    // What the server can do is known only once it runs. If it does not, the job below says why.
    if (overrides.length > 0 && (server.client?.phase ?? "starting") === "starting")
      await server.use(call, async () => {}).catch(() => {});
    if (!server.client || this.canShowInMemory(call, assignment, state))
      return diagnose(call, server, { ...job, texts }, maker);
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

/** The part of a state that can alter what the server says. */
function overridesFor({ router }: Call, { server, inputs }: Assignment, { overrides }: State): [string, Text][] {
  const { spec, language } = server.placement;
  return [...overrides].filter(
    ([file]) =>
      rolesOf(router).concerns(spec, file) || (!spec.companion && (inputs?.has(file) || language.canImport(file))),
  );
}

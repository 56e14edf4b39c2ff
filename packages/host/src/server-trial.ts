import type { UserFolders } from "@lsphost/base";
import { type Fault, type Feature, ServerError, type ServerLog } from "@lsphost/client";
import type { ServerSpec } from "@lsphost/loader";
import { ItemMaker } from "./files/item-maker.js";
import { onlyUnavailable } from "./model/gaps.js";
import { isAtLeast } from "./model/items.js";
import type { Item } from "./model/types.js";
import type { Call } from "./servers/call.js";
import { diagnose } from "./servers/diagnose.js";
import { place } from "./servers/placement.js";
import { projectFolders, rootAmong } from "./servers/roots.js";
import type { Server } from "./servers/server.js";
import { Workspace } from "./workspace.js";

const ACTIONS_BY_FEATURE: [Feature, string[]][] = [
  ["textDocument/definition", ["definition"]],
  ["textDocument/typeDefinition", ["type_definition"]],
  ["textDocument/references", ["references"]],
  ["textDocument/implementation", ["implementation"]],
  ["textDocument/hover", ["hover"]],
  ["textDocument/documentSymbol", ["symbols"]],
  ["workspace/symbol", ["workspace_symbols"]],
  ["textDocument/prepareCallHierarchy", ["incoming_calls", "outgoing_calls"]],
  ["textDocument/completion", ["completion"]],
  ["textDocument/codeAction", ["code_actions", "apply_code_action"]],
  ["textDocument/rename", ["rename"]],
  ["textDocument/formatting", ["format"]],
];

/** Why a server gave no answer. `fault` is absent where it was never asked. */
export interface TrialFailure {
  fault?: Fault;
  message: string;
}

export interface TrialSetup {
  /** Those that the user's settings leave enabled. */
  servers: ServerSpec[];
  filesOf(spec: ServerSpec): string[];
  /** Whether the server's `when` holds there. */
  appliesIn(spec: ServerSpec, folder: string): boolean;
  /** The server for the files in `folder`, or why it cannot run. */
  place(spec: ServerSpec, folder: string): ServerTrial | string;
}

/** One server on a scratch project, outside the rules of routing, as `plugin test` needs it. */
export class ServerTrial {
  private constructor(
    private readonly workspace: Workspace,
    private readonly server: Server,
  ) {}

  /** Opens the project at `root` for as long as `work` runs. */
  static async within<T>(
    root: string,
    pluginDirs: string[],
    folders: UserFolders,
    work: (setup: TrialSetup) => Promise<T>,
  ): Promise<T> {
    const workspace = new Workspace(root, pluginDirs, folders);
    try {
      const { files, router, config, pool, env } = await beginTrialCall(workspace);
      return await work({
        servers: config.servers,
        filesOf: (spec) => files.tree.files().filter((file) => router.languageIdFor(spec, file)),
        appliesIn: (spec, folder) => router.siteOf(spec, folder) !== undefined,
        place(spec, folder) {
          const above = projectFolders(files, folder);
          const placed = place(router.inputs, spec, { root: rootAmong(files, spec, above), folders: above }, env);
          return "key" in placed ? new ServerTrial(workspace, pool.serverAt(placed)) : placed.reason;
        },
      });
    } finally {
      await workspace.close();
    }
  }

  get program(): string {
    return this.server.placement.program.file;
  }

  get log(): ServerLog {
    return this.server.log;
  }

  /** What the running server says of itself, and what lsphost makes of it. */
  get facts(): {
    version?: string;
    actions: string[];
    method?: string;
    checksUnsavedText: boolean;
    sharesUnsavedText: boolean;
  } {
    const { session, dialect } = this.server.client ?? {};
    return {
      version: session?.serverInfo?.version,
      actions: ACTIONS_BY_FEATURE.flatMap(([feature, actions]) =>
        session?.capabilities.supports(feature) ? actions : [],
      ),
      method: dialect?.method,
      checksUnsavedText: dialect?.checksUnsavedText ?? false,
      sharesUnsavedText: dialect?.sharesUnsavedText ?? false,
    };
  }

  /** Resolves once the handshake is over. */
  start(): Promise<TrialFailure | undefined> {
    return this.server.use({}, async () => undefined).catch(trialFailure);
  }

  /** Resolves once the server has answered again, by when it has registered all that it does at start-up. */
  roundTrip(): Promise<TrialFailure | undefined> {
    return this.server.use({}, ({ session }) => session.roundTrip()).then(() => undefined, trialFailure);
  }

  /** The errors and warnings in `file` as the disk is now, with `texts` in place of those files. */
  async diagnose(file: string, texts?: ReadonlyMap<string, string>): Promise<Item[] | TrialFailure> {
    const call = await beginTrialCall(this.workspace);
    const outcomes = await diagnose(
      call,
      this.server,
      { files: [file], texts },
      new ItemMaker(call.files, call.snapshot),
    );
    const outcome = outcomes.get(file) ?? [];
    return Array.isArray(outcome) ? outcome.filter((item) => isAtLeast("warning", item)) : trialFailure(outcome);
  }
}

function beginTrialCall(workspace: Workspace): Promise<Call> {
  return workspace.begin({ caller: "plugin test", env: { ...process.env } });
}

/** Without the server's stderr, or advice to read a log that goes with the scratch project. */
function trialFailure(error: unknown): TrialFailure {
  const {
    cause,
    gaps: [gap],
    message,
  } = onlyUnavailable(error);
  if (!(cause instanceof ServerError)) return { message };
  return { fault: cause.kind, message: [`${gap?.server} ${cause.message}.`, cause.remedy ?? []].flat().join(" ") };
}

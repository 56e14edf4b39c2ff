import { messageOf } from "@lsphost/base";
import { type PlacedDiagnostic, type ServerClient, ServerError } from "@lsphost/client";
import { Unreadable } from "../files/disk.js";
import type { ItemMaker } from "../files/item-maker.js";
import { type Gaps, onlyUnavailable, Unavailable } from "../model/gaps.js";
import type { Item } from "../model/types.js";
import type { Call } from "./call.js";
import { confirmCleanOutcomes } from "./planted-error.js";
import type { Server } from "./server.js";
import { withoutUnreadImports } from "./unread-imports.js";

const HINT = 4;

export interface DiagnosticsJob {
  files: string[];
  /** Files of which only the errors are wanted. */
  others?: string[];
  /** Text that the server sees, for this job alone, in place of those files. */
  texts?: ReadonlyMap<string, string>;
  deadline?: number;
  /** Keep the hints whose only purpose is to fade or strike out code in an editor. */
  keepsFading?: boolean;
}

/** For each file that was asked about: its findings, or why there are none to be had. */
export type Outcomes = Map<string, Item[] | Unavailable>;

export async function diagnose(
  call: Call,
  server: Server,
  job: DiagnosticsJob,
  maker: Pick<ItemMaker, "diagnostic">,
): Promise<Outcomes> {
  const { files, others = [], texts, deadline = Number.POSITIVE_INFINITY, keepsFading } = job;
  const { build } = server.placement;
  const itemsOf = (file: string, diagnostics: PlacedDiagnostic[]): Item[] =>
    diagnostics
      .filter(({ severity, tags }) => keepsFading || severity !== HINT || !tags?.length)
      .map((diagnostic) => ({
        ...maker.diagnostic(diagnostic.file ?? file, diagnostic, server.name),
        ...(build && { build }),
      }));
  const collect = async (client: ServerClient): Promise<Outcomes> => {
    const outcomes: Outcomes = new Map();
    for await (const [file, outcome] of client.diagnose(files, others, deadline, call.signal)) {
      try {
        if (outcome instanceof Error) throw outcome;
        outcomes.set(file, itemsOf(file, withoutUnreadImports(call, server, file, outcome)));
      } catch (error) {
        outcomes.set(file, diagnosisFailure(server, client, error));
      }
    }
    if (server.shortfall) outcomes.set(server.placement.root, new Unavailable(server.shortfall));
    return outcomes;
  };
  const run = texts?.size
    ? server.use(call, (client) => client.withTexts(texts, () => collect(client)), "exclusive")
    : server.use(call, collect);
  const outcomes = await run.catch((error) => allFailed(job, onlyUnavailable(error)));
  await confirmCleanOutcomes(call, server, outcomes);
  return outcomes;
}

export function allFailed({ files, others = [] }: DiagnosticsJob, failure: Unavailable): Outcomes {
  return new Map([...files, ...others].map((file) => [file, failure]));
}

/** The findings of the files that got an answer. The others go to `gaps`. */
export function answered(outcomes: Outcomes, gaps: Gaps): Map<string, Item[]> {
  const findings = new Map<string, Item[]>();
  for (const [file, outcome] of outcomes) {
    if (outcome instanceof Unavailable) gaps.add(outcome, file);
    else findings.set(file, outcome);
  }
  return findings;
}

export function diagnosisFailure(server: Server, client: ServerClient, error: unknown): Unavailable {
  if (error instanceof Unreadable) return new Unavailable(error.gap);
  if (error instanceof ServerError) return server.failure(error, client);
  const message = error instanceof TypeError ? "sent malformed diagnostics" : `failed: ${messageOf(error)}`;
  return server.failure(new ServerError("rejected", message), client);
}

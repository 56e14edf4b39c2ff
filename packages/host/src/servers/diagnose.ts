import type { ServerClient } from "@lsphost/client";
import { messageOf } from "@lsphost/loader";
import type { Gaps, ItemMaker } from "../results.js";
import type { Item } from "../types.js";
import type { Call } from "../workspace/workspace.js";
import { onlyServerErrors } from "./assign.js";
import type { Server } from "./server.js";

const HINT = 4;

export interface Job {
  files: string[];
  /** Files of which only the errors are wanted. */
  others?: string[];
  /** Text that the server sees, for this job alone, in place of those files. */
  texts?: ReadonlyMap<string, string>;
  deadline?: number;
  /** Keep the hints whose only purpose is to fade or strike out code in an editor. */
  keepsFading?: boolean;
}

/** Each file's findings. A file that got no answer is absent, and named in `gaps`. */
export async function diagnose(
  call: Call,
  server: Server,
  job: Job,
  maker: ItemMaker,
  gaps: Pick<Gaps, "add">,
): Promise<Map<string, Item[]>> {
  const { files, others = [], texts, deadline = Number.POSITIVE_INFINITY } = job;
  const findings = new Map<string, Item[]>();
  const run = async (client: ServerClient): Promise<Map<string, Item[] | string>> => {
    const ask = (): ReturnType<ServerClient["diagnose"]> => client.diagnose(files, others, deadline, call.signal);
    const outcomes = new Map<string, Item[] | string>();
    for (const [file, outcome] of await (texts?.size ? client.withTexts(texts, ask) : ask())) {
      try {
        if (outcome instanceof Error) throw outcome;
        const kept = outcome.filter(({ severity, tags }) => job.keepsFading || severity !== HINT || !tags?.length);
        outcomes.set(
          file,
          kept.map((diagnostic) => maker.diagnostic(file, diagnostic, server.name)),
        );
      } catch (error) {
        outcomes.set(
          file,
          error instanceof TypeError
            ? `${server.name} sent malformed diagnostics.`
            : messageOf(server.explain(error, client)),
        );
      }
    }
    return outcomes;
  };
  const outcomes = await server.use(call, run, texts?.size ? "exclusive" : "shared").catch(onlyServerErrors);
  for (const file of [...files, ...others]) {
    const outcome = outcomes instanceof Error ? outcomes.message : (outcomes.get(file) ?? "It was not reached.");
    if (typeof outcome === "string") gaps.add(outcome, file);
    else findings.set(file, outcome);
  }
  return findings;
}

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { ServerTrial } from "@lsphost/host";
import type { ServerSpec } from "@lsphost/loader";
import type { Failure } from "./remedies.js";
import { markedLines } from "./samples.js";

const MAX_FILES_EMPTIED = 3;

export interface AcrossFiles {
  /** What was seen, and what `check` makes of it. */
  detail: string;
  failure?: Failure;
}

/**
 * Empties one sample on disk, and sees another change its findings. The old text is then sent in memory: only a server
 * that gives the other file its old findings again can have its baseline that way.
 */
export async function testAcrossFiles(trial: ServerTrial, spec: ServerSpec, files: string[]): Promise<AcrossFiles> {
  const isClaimed = spec.memoryBaseline ?? trial.facts.sharesUnsavedText;
  const libraries = files.filter((file) => markedLines(file).length === 0).slice(0, MAX_FILES_EMPTIED);
  for (const library of libraries) {
    const seen = await whileEmptied(
      trial,
      library,
      files.filter((file) => file !== library),
    );
    if (!seen) continue;
    const link = `${path.basename(seen.user)} follows ${path.basename(library)}`;
    if (seen.followsMemory)
      return { detail: isClaimed ? `${link}, in memory too` : `${link}, in memory too: you can set "memoryBaseline"` };
    const detail = `${link} on disk only`;
    return isClaimed
      ? { detail, failure: { fault: "false_memory_baseline", message: detail } }
      : { detail: `${detail}, so baselines come from a copy` };
  }
  const detail = "not seen: add a clean sample that another one imports";
  return spec.memoryBaseline ? { detail, failure: { fault: "unproven_memory_baseline", message: detail } } : { detail };
}

/** The first of `others` whose findings change without `library`. */
async function whileEmptied(
  trial: ServerTrial,
  library: string,
  others: string[],
): Promise<{ user: string; followsMemory: boolean } | undefined> {
  const original = readFileSync(library);
  const findingsOf = async (file: string, texts?: Map<string, string>): Promise<string | undefined> => {
    const found = await trial.diagnose(file, texts);
    return Array.isArray(found)
      ? found
          .map(({ line, message }) => `${line} ${message}`)
          .sort()
          .join("\n")
      : undefined;
  };
  const before = new Map<string, string | undefined>();
  for (const file of others) before.set(file, await findingsOf(file));
  writeFileSync(library, "");
  try {
    for (const [user, old] of before) {
      const now = await findingsOf(user);
      if (now === undefined || now === old) continue;
      const oldText = new Map([[library, new TextDecoder().decode(original)]]);
      return { user, followsMemory: trial.facts.checksUnsavedText && (await findingsOf(user, oldText)) === old };
    }
    return undefined;
  } finally {
    writeFileSync(library, original);
  }
}

/** A line that is no error would make every clean answer a gap. */
export async function testPlantedError(
  trial: ServerTrial,
  { plantedError }: ServerSpec,
  files: string[],
): Promise<Failure | undefined> {
  const file = files.find((one) => markedLines(one).length === 0);
  if (!plantedError || !file) return undefined;
  const found = await trial.diagnose(file, new Map([[file, `${readFileSync(file, "utf8")}\n${plantedError}\n`]]));
  const isReported = Array.isArray(found) && found.some(({ severity }) => severity === "error");
  return isReported
    ? undefined
    : { fault: "missed_planted_error", message: `"plantedError" gave no error in ${path.basename(file)}.` };
}

import { ItemMaker } from "../files/item-maker.js";
import type { Unavailable } from "../model/gaps.js";
import type { Gap, Item } from "../model/types.js";
import type { Outcomes } from "../servers/diagnose.js";
import type { Assignment } from "./plan.js";
import { rolesOf } from "./roles.js";
import type { CheckContext, Verdict } from "./server-check.js";

/** If the build does not load now and did in the baseline, the change broke it: an error in the build tool's words. */
export async function brokenBuild(
  { call, difference: { changes } }: CheckContext,
  { server }: Assignment,
  outcomes: Outcomes,
  askBaseline: (file: string) => Promise<Outcomes>,
): Promise<Verdict[]> {
  const failureOf = (outcome: Item[] | Unavailable): Gap | undefined =>
    Array.isArray(outcome) ? undefined : outcome.gaps.find(({ kind }) => kind === "build_failed");
  const [file, outcome] = [...outcomes].find(([one, its]) => failureOf(its) && changes.get(one)?.before !== null) ?? [];
  if (!file || !outcome) return [];
  const { language, spec } = server.placement;
  const buildFiles = [...new Set([...changes.keys(), ...outcomes.keys()])].filter(language.isConfiguration);
  const hasErrors = (one: string): boolean =>
    [outcomes.get(one)].flat().some((item) => item && "severity" in item && item.severity === "error");
  const culprit = buildFiles[0] ?? [...changes.keys()].find((one) => rolesOf(call.router).concerns(spec, one)) ?? file;
  if (buildFiles.some(hasErrors) || !Array.isArray((await askBaseline(file)).get(file))) return [];
  const start = { line: 0, character: 0 };
  const diagnostic = { range: { start, end: start }, message: failureOf(outcome)?.detail ?? "" };
  const item = new ItemMaker(call.files, call.snapshot).diagnostic(culprit, diagnostic, server.name);
  return [{ file: culprit, current: undefined, introduced: [item], fixed: [] }];
}

import type { Overlap } from "@lsphost/loader";
import type { Installation, NotUpdated } from "@lsphost/marketplace";
import type { CommandRun } from "../../command-run.js";
import { contentLines, indent, line, problemLines, titleOf } from "./render.js";

/** `inFull` also shows what an unchanged plugin launches. */
export function installLines(
  result: Installation | NotUpdated,
  { dryRun = false, inFull = false },
  run: CommandRun,
): string[] {
  const title = titleOf(result);
  if ("reason" in result) {
    const verdict = result.outcome === "held" ? "is held" : run.style.error("was not updated");
    return [`${title} ${verdict}: ${line(result.reason)}`];
  }
  if (result.outcome === "unchanged" && !inFull) return [`${title} is up to date.`];
  const [done, wouldDo] = result.outcome === "updated" ? ["Updated", "Would update"] : ["Installed", "Would install"];
  return [
    `${dryRun ? wouldDo : done} ${title} (${line(sourceFacts(result).join(", "))})`,
    ...indent([
      ...(result.commandsChanged || inFull ? launchLines(result, run) : []),
      ...result.leftOut.map((file) => line(`Left out, as it is no file inside the source: ${file}`)),
      ...problemLines(result.problems, run, result.root),
      ...(result.enabled ? [] : [line(`It is disabled. To turn it on: lsphost plugin enable ${result.id}`)]),
    ]),
  ];
}

function sourceFacts({ outcome, previousVersion, commit, integrity, digest, range }: Installation): string[] {
  return [
    ...(outcome === "updated" && previousVersion ? [`was ${previousVersion}`] : []),
    commit ? `commit ${commit}` : (integrity ?? digest),
    ...(range ? [`range ${range}`] : []),
  ];
}

function launchLines(result: Installation, run: CommandRun): string[] {
  const hasChanged = result.outcome === "updated" && result.commandsChanged;
  const rival = ({ server, plugin, fileTypes }: Overlap): string =>
    `${server} (${plugin ? `plugin ${plugin}` : "your settings"}) for ${fileTypes.join(" ")}`;
  return [
    ...(hasChanged ? [run.style.warning("What it launches has changed:")] : []),
    ...contentLines(result, run),
    ...result.displaces.map((overlap) => line(`It displaces ${rival(overlap)}`)),
    ...result.outrankedBy.map((overlap) => line(`It yields to ${rival(overlap)}`)),
  ];
}

import { existsSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { LsphostError, withAbsolutePath, withFileLock } from "@lsphost/base";
import { installedBins, programsOnPath } from "@lsphost/loader";
import { execa } from "execa";
import { describeStep, type InstallPlan } from "./plan.js";

/** Runs the plan, with the package manager's own output on stderr. Returns the programs that are still missing. */
export async function runInstall(plan: InstallPlan): Promise<string[]> {
  const { folder, programs } = plan;
  // Without the lock, a second run would take this one for killed, and remove its work.
  if (folder) return withFileLock(folder, () => installInto(folder, plan));
  await runSteps(plan);
  return missingOf(programs, process.env.PATH);
}

async function installInto(folder: string, plan: InstallPlan): Promise<string[]> {
  const { programs } = plan;
  // Virtual and conda environments cannot be moved, so it is the previous installation that steps aside.
  const previous = `${folder}.previous`;
  // If it exists already, a run was killed, and what that left in `folder` is unfinished.
  if (existsSync(previous)) remove(folder);
  else if (existsSync(folder)) renameSync(folder, previous);
  try {
    await runSteps(plan);
    const notInstalled = missingOf(programs, installedBins(folder).join(path.delimiter));
    if (notInstalled.length === programs.length) {
      throw new LsphostError("not_found", `The packages hold no ${programs[0]}. Correct the plugin's recipe.`);
    }
    remove(previous);
    return missingOf(notInstalled, process.env.PATH);
  } catch (error) {
    remove(folder);
    if (existsSync(previous)) renameSync(previous, folder);
    throw error;
  }
}

function missingOf(programs: string[], PATH: string | undefined): string[] {
  return programs.filter((program) => programsOnPath(program, { ...process.env, PATH }).length === 0);
}

/** Never in the project, whose own package manager settings could choose what gets installed. */
async function runSteps({ steps }: InstallPlan): Promise<void> {
  for (const step of steps) {
    const result = await execa(step.command, step.args, {
      cwd: homedir(),
      env: withAbsolutePath({ ...process.env, ...step.env }),
      stdio: ["inherit", 2, 2],
      reject: false,
    });
    if (!result.failed) continue;
    const how = result.exitCode === undefined ? result.shortMessage : `It exited with code ${result.exitCode}.`;
    throw new LsphostError(
      "refused",
      `This failed: ${describeStep(step)}\n${how} Mend what it reports, or choose another package manager with --with.`,
    );
  }
}

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

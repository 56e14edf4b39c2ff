import { type Outsider, outsidersAmong, workTreeOf } from "../files/outsiders.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { refusal } from "../model/refusal.js";
import type { EditPlan } from "./plan.js";

const REASONS: Record<Outsider, [cause: string, next: string]> = {
  "other work tree": ["lies in another work tree", "Make the edit there, with that work tree as the root."],
  submodule: ["lies in a submodule", "Make the edit there first, with the submodule as the root."],
  ignored: ["git ignores", "Change what it is made from, or give its folder as the root."],
  installed: ["belongs to an installed package", "Change the project's own code instead."],
};

/** An edit stays in the work tree of the file that its request names, and of ignored files changes only that one. */
export async function refuseOutsiders(workspace: WorkspaceFiles, { changes }: EditPlan, named: string): Promise<void> {
  const isNamed = (file: string | undefined): boolean => file === named;
  const files = changes.filter(({ file, from }) => !isNamed(file) && !isNamed(from)).map(({ file }) => file);
  for (const [file, kind] of await outsidersAmong(workspace, workTreeOf(workspace.root, named), files)) {
    const [cause, next] = REASONS[kind];
    throw refusal(`The edit would change ${workspace.display(file)}, which ${cause}`, next);
  }
}

import path from "node:path";
import { exists } from "../../files/disk.js";
import { copyIfPresent } from "../../files/tool-files.js";

/** Where Maven, Gradle, and Eclipse for Gradle put what they make. */
const OUTPUTS = ["target", "build", "bin"];
const GENERATED_SOURCES = ["target/generated-sources", "target/generated-test-sources"];

/** jdtls makes the output folders of each module that it imports, even when it builds nothing. */
export function outputsMissingIn(modules: string[]): string[] {
  return modules
    .flatMap((module) => OUTPUTS.map((name) => path.join(module, name)))
    .filter((folder) => !exists(folder));
}

/** A copy of the workspace has no `target`, and the module's own sources may need those that its build generated. */
export function copyGeneratedSources(module: string, copy: string): void {
  for (const folder of GENERATED_SOURCES) copyIfPresent(path.join(module, folder), path.join(copy, folder));
}

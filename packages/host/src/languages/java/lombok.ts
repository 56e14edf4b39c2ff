import { homedir } from "node:os";
import path from "node:path";
import { readOrEmpty } from "../../files/disk.js";
import { filesMatching } from "../../files/tool-files.js";

/**
 * Lombok adds members to classes while they compile, which jdtls sees only with Lombok as an agent of its own JVM. This
 * takes the latest release that Maven or Gradle has fetched, since only that may know this jdtls.
 */
export function lombokAgent(buildFiles: string[], env: Record<string, string>): string[] {
  if (!buildFiles.some((file) => /lombok/.test(readOrEmpty(file)))) return [];
  const home = env.HOME ?? homedir();
  const stores = [
    path.join(home, ".m2/repository/org/projectlombok/lombok"),
    path.join(
      env.GRADLE_USER_HOME ?? path.join(home, ".gradle"),
      "caches/modules-2/files-2.1/org.projectlombok/lombok",
    ),
  ];
  const jars = stores.flatMap((store) => filesMatching(store, "**/lombok-+([0-9.]).jar"));
  const [latest] = jars.sort((a, b) => path.basename(b).localeCompare(path.basename(a), "en", { numeric: true }));
  return latest ? [`-javaagent:${latest}`] : [];
}

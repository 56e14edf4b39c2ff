import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { safeName } from "@lsphost/loader";

export function readLogs(
  folder: string,
  name: string | undefined,
  count: number,
): { server: string; file: string; lines: string[] }[] {
  const wanted = (entry: string): boolean =>
    name === undefined ? entry.endsWith(".log") : entry === `${safeName(name)}.log`;
  return (existsSync(folder) ? readdirSync(folder) : []).filter(wanted).map((entry) => {
    const file = path.join(folder, entry);
    return {
      server: path.basename(entry, ".log"),
      file,
      lines: readFileSync(file, "utf8").trimEnd().split("\n").slice(-count),
    };
  });
}

import { createHash } from "node:crypto";
import path from "node:path";
import { safeName, type UserFolders } from "@lsphost/base";
import { ServerLog } from "@lsphost/client";
import { entriesOf, readOrEmpty } from "../files/disk.js";

export interface LogTail {
  server: string;
  file: string;
  lines: string[];
}

export function logFolderOf(root: string, { logs }: UserFolders): string {
  const digest = createHash("sha256").update(root).digest("hex").slice(0, 12);
  return path.join(logs, `${safeName(path.basename(root))}-${digest}`);
}

/** The log of what lsphost itself has to say. */
export function ownLog(folder: string): ServerLog {
  return new ServerLog(path.join(folder, "lsphost.log"), String);
}

export function readLogs(folder: string, name: string | undefined, count: number): LogTail[] {
  const wanted = (entry: string): boolean =>
    name === undefined ? entry.endsWith(".log") : entry === `${safeName(name)}.log`;
  const names = entriesOf(folder).map((entry) => entry.name);
  return names.filter(wanted).map((entry) => {
    const file = path.join(folder, entry);
    return { server: path.basename(entry, ".log"), file, lines: readOrEmpty(file).trimEnd().split("\n").slice(-count) };
  });
}

import { lstatSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { userFolders } from "@lsphost/base";
import fnv1a from "@sindresorhus/fnv1a";
import { DaemonUnavailable } from "./errors.js";

/** Callers that agree on all of this, and on the user's folders, share a daemon. */
export interface DaemonIdentity {
  root: string;
  pluginDirs: string[];
  /** The script that runs the daemon. */
  script: string;
  /** The file that changes with every build. */
  bundle: string;
}

/** Differs for each build, so that an upgrade gets a new daemon. */
export function buildOf({ bundle }: DaemonIdentity): string {
  const stats = statSync(bundle, { throwIfNoEntry: false });
  return `${stats?.ino}:${stats?.size}:${stats?.ctimeMs}`;
}

export function socketPath(identity: DaemonIdentity, platform: string = process.platform): string {
  const key = JSON.stringify([identity.root, identity.pluginDirs, identity.bundle, buildOf(identity), userFolders()]);
  // Loading node:crypto would cost every warm call 3 ms.
  const name = fnv1a(key, { size: 128 }).toString(16);
  return platform === "win32" ? `\\\\.\\pipe\\lsphost-${name}` : path.posix.join(socketFolder(), `${name}.sock`);
}

/** Makes the sockets' folder, and throws unless it is this user's alone. */
export function claimSocketFolder(folder: string = socketFolder()): void {
  if (process.platform === "win32") return;
  let stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    stats = lstatSync(folder);
  }
  if (stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0) return;
  throw new DaemonUnavailable("socket_denied", `${folder} must be a folder that you own, with mode 700`);
}

/** Not from TMPDIR: agents give their children different environments, and a socket's path has a limit of 103 bytes. */
function socketFolder(): string {
  return `/tmp/lsphost-${process.getuid?.()}`;
}

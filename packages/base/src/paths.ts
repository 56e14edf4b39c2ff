import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

/** `file` with links and letter case resolved, as far as it exists. */
export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    const folder = path.dirname(file);
    return folder === file ? file : path.join(realPath(folder), path.basename(file));
  }
}

/** Whether `file` is `folder` or lies under it. It compares text alone, so both must be resolved paths. */
export function isUnder(folder: string, file: string, platform: string = process.platform): boolean {
  const isWindows = platform === "win32";
  const separator = isWindows ? "\\" : "/";
  const startsAlike = isWindows ? file.toLowerCase().startsWith(folder.toLowerCase()) : file.startsWith(folder);
  return (
    startsAlike && (file.length === folder.length || file[folder.length] === separator || folder.endsWith(separator))
  );
}

/** `folder` and those above it, nearest first, up to and including `top`. */
export function foldersUpTo(top: string, folder: string): string[] {
  return folder === top || !isUnder(top, folder) ? [top] : [folder, ...foldersUpTo(top, path.dirname(folder))];
}

/** A path that the user wrote, which may start with `~`, resolved from `folder`. */
export function resolveUserPath(folder: string, written: string): string {
  return path.resolve(folder, written.replace(/^~(?=$|[/\\])/, homedir));
}

/** `name` as one harmless path segment. */
export function safeName(name: string): string {
  return name.replace(/[^\p{L}\p{N}_-]/gu, "-");
}

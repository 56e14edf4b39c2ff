import { statSync } from "node:fs";

/** Changes whenever the file is written, replaced, created or removed. */
export function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";
  } catch {
    return "unreadable";
  }
}

import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { Sandbox } from "./sandbox.js";

export { isMissing } from "./programs.js";
export { CLI, REPOSITORY, Sandbox } from "./sandbox.js";
export { addScripted } from "./scripted.js";

/** A sandbox that lasts as long as the running test. */
export function sandbox(files, options) {
  const box = new Sandbox(files, options);
  onTestFinished(() => box.close());
  return box;
}

/** Each item as "path:line". */
export function places({ items }) {
  return items.map(({ path, line }) => `${path}:${line}`);
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !/\) Z /.test(process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "");
  } catch {
    return false;
  }
}

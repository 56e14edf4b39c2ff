import { mkdir } from "node:fs/promises";
import path from "node:path";
import { CannotWrite, LsphostError, messageOf } from "./errors.js";

// By default a lock that went stale, as over a laptop's sleep, throws from a timer and ends the process.
export const LOCK_OPTIONS = { realpath: false, stale: 5000, onCompromised: (): void => {} };
const RETRIES = { retries: 150, minTimeout: 10, maxTimeout: 100 };

/** Runs `work` while no other process holds the lock of `file`, which need not exist. */
export async function withFileLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  const release = await mkdir(path.dirname(file), { recursive: true, mode: 0o700 })
    .then(() => lockfile.lock(file, LOCK_OPTIONS))
    // The library would retry on any error, such as a full disk.
    .catch((error) =>
      error.code === "ELOCKED" ? lockfile.lock(file, { ...LOCK_OPTIONS, retries: RETRIES }) : Promise.reject(error),
    )
    .catch((error) => {
      if (error.code !== "ELOCKED") throw new CannotWrite(file, error);
      throw new LsphostError("refused", `Cannot lock ${file}: ${messageOf(error)}. Try again.`);
    });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

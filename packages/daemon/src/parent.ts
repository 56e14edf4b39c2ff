// What a new daemon tells the process that started it.
import { replyFor } from "./errors.js";
import type { Reply } from "./wire.js";

export function reportListening(): void {
  // With a callback, a parent that has left is no error.
  process.send?.({ type: "alive" } satisfies Reply, () => {});
}

/** Ends the daemon, once its parent has the cause. */
export function reportFailedStart(error: unknown): void {
  if (!process.send) throw error;
  process.send(replyFor(error), () => process.exit(1));
}

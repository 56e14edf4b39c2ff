import path from "node:path";
import type { Worker } from "node:worker_threads";
import { HostLink, identityOf, type Route } from "./route.js";

const FLAGS = ["read-only", "root", "plugin-dir", "no-daemon", "json"];

/** A mistyped --read-only must not be passed over. */
export function isValidForMcp({ operands, flags }: Route): boolean {
  return operands.length === 0 && Object.keys(flags).every((flag) => FLAGS.includes(flag));
}

export async function runMcp(route: Route): Promise<void> {
  const identity = identityOf(route);
  // Reading the plugins takes about as long as loading the SDK, so another thread does it meanwhile.
  const threads = await import("node:worker_threads");
  const thread = new threads.Worker(path.join(__dirname, "availability.cjs"), { workerData: identity });
  const hasServer = askerOf(thread);
  const link = new HostLink(identity, route.usesDaemon);
  try {
    const { serveMcp } = await import("./mcp.js");
    await serveMcp({ link, hasServer, readOnly: Boolean(route.flags["read-only"]) });
  } finally {
    await Promise.all([thread.terminate(), link.close()]);
  }
}

/** The thread answers in order. If it fails, the tools are listed, and the first request says what is wrong. */
function askerOf(thread: Worker): () => Promise<boolean> {
  const waiting: ((hasServer: boolean) => void)[] = [];
  let hasFailed = false;
  thread.on("message", (hasServer: boolean) => waiting.shift()?.(hasServer));
  thread.on("error", () => {
    hasFailed = true;
    for (const resolve of waiting.splice(0)) resolve(true);
  });
  return async () => {
    thread.postMessage("look");
    return hasFailed || new Promise<boolean>((resolve) => waiting.push(resolve));
  };
}

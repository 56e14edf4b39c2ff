import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { LOCK_OPTIONS, scrubEnvironment } from "@lsphost/base";
import lockfile from "proper-lockfile";
import type { DaemonIdentity } from "./address.js";
import { errorIn } from "./errors.js";
import type { Reply } from "./wire.js";

const START_LIMIT_MS = 30_000;
const LOOK_AGAIN_MS = 25;
/** By default V8 lets 48 MB of young garbage pile up, and three times the live heap of old garbage. */
const NODE_FLAGS = ["--max-semi-space-size=2", "--heap-growing-percent=20"];

/** Starts a daemon under a lock, or waits for the caller that holds it. */
export async function startDaemon(
  identity: DaemonIdentity,
  address: string,
  connect: () => Promise<Socket | undefined>,
): Promise<Socket | undefined> {
  const isPipe = process.platform === "win32";
  const lockName = isPipe ? path.join(tmpdir(), path.basename(address)) : address;
  for (const deadline = Date.now() + START_LIMIT_MS; Date.now() < deadline; await pause(LOOK_AGAIN_MS)) {
    const release = await lockfile.lock(lockName, LOCK_OPTIONS).catch((error) => {
      if (error.code !== "ELOCKED") throw error;
    });
    try {
      const socket = await connect();
      if (socket) return socket;
      if (!release) continue;
      if (!isPipe) rmSync(address, { force: true });
      await launch(identity, address);
      return await connect();
    } finally {
      await release?.().catch(() => {});
    }
  }
  throw new Error(`no daemon started within ${START_LIMIT_MS / 1000} s`);
}

/** Resolves once the daemon listens, or has been killed. execa would add 27 ms to every cold start. */
function launch(identity: DaemonIdentity, address: string): Promise<void> {
  const env = scrubEnvironment(process.env, ["LSPHOST_WATCH"]);
  if (process.env.LSPHOST_HOME) env.LSPHOST_HOME = path.resolve(process.env.LSPHOST_HOME);
  // Node reads this file at start-up, and the daemon opens no connection. Servers get it from their callers.
  delete env.NODE_EXTRA_CA_CERTS;
  const args = [...NODE_FLAGS, identity.script, JSON.stringify({ ...identity, address })];
  const cwd = path.parse(identity.root).root;
  const child = spawn(process.execPath, args, {
    cwd,
    env,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  return new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error("it did not listen in time")), START_LIMIT_MS).unref();
    child.on("error", reject);
    child.on("close", (code, signal) => (signal ? resolve() : reject(new Error(`it exited with code ${code}`))));
    child.on("message", (reply: Reply) => (reply.type === "error" ? reject(errorIn(reply)) : resolve()));
  }).finally(() => {
    if (child.connected) child.disconnect();
    child.unref();
  });
}

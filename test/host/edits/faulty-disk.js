// Importing this puts every asynchronous write of the process under the control of `withFault`.
import fs from "node:fs";

const NEED_ROOM = ["open", "mkdir", "write", "writeFile", "sync", "fsync"];
const OTHERS = ["rename", "unlink", "rm", "rmdir", "chmod"];
let onStep;

/**
 * Runs `work` with a fault at its nth write: "kill" dies there, "error" fails that write, and "full" fails it and
 * every later one that needs room. Returns what came of it, and the writes that were tried.
 */
export async function withFault(fault, nth, work) {
  const steps = [];
  onStep = (name, target) => {
    const count = steps.push(typeof target === "string" ? `${name} ${target}` : name);
    if (count === nth && fault === "kill") process.kill(process.pid, "SIGKILL");
    // An empty folder that cannot be removed is left, by design.
    if (name === "rmdir") return undefined;
    const fails = count === nth || (count > nth && fault === "full" && NEED_ROOM.includes(name));
    return fails ? Object.assign(new Error(`ENOSPC: no space left on device, ${name}`), { code: "ENOSPC" }) : undefined;
  };
  const outcome = await work().catch(({ code, message }) => ({ code, message }));
  onStep = undefined;
  return { outcome, steps };
}

const handle = await fs.promises.open(process.execPath);
await handle.close();
for (const name of [...NEED_ROOM, ...OTHERS]) {
  for (const owner of [fs.promises, Object.getPrototypeOf(handle)].filter((candidate) => candidate[name])) {
    const real = owner[name];
    owner[name] = function (...args) {
      const error = onStep?.(name, args[0]);
      return error ? Promise.reject(error) : real.apply(this, args);
    };
  }
  const withCallback = fs[name];
  if (!withCallback) continue;
  fs[name] = (...args) => {
    const error = onStep?.(name, args[0]);
    return error ? args.at(-1)(error) : withCallback(...args);
  };
}

import { createHash } from "node:crypto";
import { isUnder, LsphostError } from "@lsphost/base";
import type { MethodContext } from "@lsphost/daemon";
import type { HookAnswer, HookCall } from "@lsphost/host";

/** The host's side of a hook. */
export async function answerHook(hook: HookCall & { caller: string }, context: MethodContext): Promise<HookAnswer> {
  const { step, caller, tool } = hook;
  const { host, env, signal, daemon } = context;
  const options = { caller, env, signal, unattended: true };
  const [path] = tool.paths ?? [];
  // Without a daemon the server would end with this hook.
  if (step === "read" && daemon && path && isUnder(host.root, path)) {
    await host.run({ action: "warm", path }, options).catch((error: unknown) => {
      // An agent may try to read a folder, or a file that is not there.
      if (!(error instanceof LsphostError)) throw error;
    });
  }
  // An id can hold a whole file's text, and the host keeps it.
  const id = tool.id && createHash("sha256").update(tool.id).digest("hex");
  return host.answerHook({ ...hook, tool: { ...tool, id } }, options);
}

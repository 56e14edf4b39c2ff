import { createHash } from "node:crypto";
import { isUnder, LsphostError } from "@lsphost/base";
import type { MethodContext } from "@lsphost/daemon";
import type { HookEvent } from "./event.js";

/** The host's side of a hook. Returns the text for the model, which is empty when all is well. */
export async function answerHook({ step, caller, tool }: HookEvent, context: MethodContext): Promise<string> {
  const { host, env, signal, daemon } = context;
  const options = { caller, env, signal, unattended: true };
  // An id can hold a whole file's text, and the host keeps it.
  const call = { ...tool, id: tool.id && createHash("sha256").update(tool.id).digest("hex") };
  if (step === "after") return host.afterEdit(call, options);
  if (step === "before") return host.beforeEdit(call, options).then(() => "");

  const [path] = tool.paths ?? [];
  // Without a daemon the server would end with this hook.
  if (daemon && path && isUnder(host.root, path)) {
    await host.run({ action: "warm", path }, options).catch((error: unknown) => {
      // An agent may try to read a folder, or a file that is not there.
      if (!(error instanceof LsphostError)) throw error;
    });
  }
  return host.lateFindings(options);
}

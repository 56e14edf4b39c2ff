import { messageOf } from "@lsphost/base";
import type { ServerClient } from "@lsphost/client";
import type { Command } from "vscode-languageserver-protocol";
import { Lock } from "../model/lock.js";
import type { Call } from "../servers/call.js";
import type { Draft } from "./draft.js";

/**
 * Runs a server's command, and takes the edits that it asks for meanwhile into the draft. The server is shown each as
 * if it were applied, so that a command of several steps is still written, or refused, as a whole.
 */
export async function runCommand(call: Call, client: ServerClient, draft: Draft, command: Command): Promise<void> {
  const { session } = client;
  const texts = new Map<string, string>();
  const show = (): void => {
    for (const [file, text] of draft.texts) {
      if (!session.options.project.languageOf(file) || draft.filesWithAmbiguousBom.includes(file)) continue;
      texts.set(file, text);
      session.documents.open(file);
    }
  };
  const turn = new Lock();
  let failure: unknown;
  await client.withTexts(texts, async () => {
    show();
    session.onApplyEdit = (edit) =>
      turn.exclusive(async () => {
        try {
          if (!failure) await draft.add(edit).then(show);
        } catch (error) {
          failure = error;
        }
        return failure ? { applied: false, failureReason: messageOf(failure) } : { applied: true };
      });
    try {
      await session.request(
        "workspace/executeCommand",
        { command: command.command, arguments: command.arguments },
        call.signal,
      );
    } catch (error) {
      // Our own refusal says more than the server's complaint about it.
      failure ??= error;
    }
    session.onApplyEdit = undefined;
    await turn.exclusive(async () => {});
  });
  if (failure) throw failure;
}

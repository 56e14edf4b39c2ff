import { type ServerClient, toUri } from "@lsphost/client";
import type { Command } from "vscode-languageserver-protocol";
import { BaselineCopy } from "../check/baseline-copy.js";
import { firstFew } from "../model/gap-text.js";
import { Unavailable } from "../model/gaps.js";
import { refusal } from "../model/refusal.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";

const MAX_FILES_NAMED = 5;
const NO_PREVIEW = "To let it run, apply the action without a dry run.";

/**
 * Refuses the dry run of a command that writes files itself. Nothing in the protocol tells whether it does, so the
 * command is tried on the server's twin, in a copy of the workspace. `file` is the one that it was offered for.
 */
export async function rehearse(call: Call, server: Server, file: string, command: Command): Promise<void> {
  const { root, display } = call.files;
  const tryOut = async (client: ServerClient, inCopy: (text: string) => string): Promise<void> => {
    // A URI spells the root in its own way.
    const moved = (text: string): string =>
      text.startsWith("file:") ? text.replace(toUri(root), () => toUri(inCopy(root))) : inCopy(text);
    const params = JSON.parse(
      JSON.stringify({ command: command.command, arguments: command.arguments }),
      (_key, value) => (typeof value === "string" ? moved(value) : value),
    );
    await client.prepare(inCopy(file), "file", call.signal);
    client.session.onApplyEdit = async () => ({ applied: true });
    await client.session.request("workspace/executeCommand", params, call.signal);
  };
  const copy = new BaselineCopy(call);
  try {
    const written = await copy.filesWrittenBy(call, server, tryOut);
    if (written.length === 0) return;
    const files = firstFew(written.map(display), MAX_FILES_NAMED);
    throw refusal(
      `A dry run cannot show the command ${command.command}, by which ${server.name} itself writes ${files}`,
      NO_PREVIEW,
    );
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new Unavailable(error.gaps, {
      lead: `The command ${command.command} failed in a trial on a copy. ${NO_PREVIEW}`,
    });
  } finally {
    await copy.close();
  }
}

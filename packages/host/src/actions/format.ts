import { LsphostError } from "@lsphost/base";
import { toUri } from "@lsphost/client";
import type { TextEdit } from "vscode-languageserver-protocol";
import { formattingOptions } from "../files/editorconfig.js";
import { Unavailable } from "../model/gaps.js";
import { splitLines } from "../model/text.js";
import type { EditResult } from "../model/types.js";
import { serversFor } from "../servers/assign.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import type { Action } from "./action.js";
import { EDITING } from "./editing.js";

const FEATURE = "textDocument/formatting";

export const format: Action<EditResult> = {
  name: "format",
  summary: "Format a file",
  inputs: ["path", "dryRun"],
  positional: ["<path>"],
  example: "src/main.ts --dry-run",
  ...EDITING,

  run: (queued, request, { editor }) =>
    editor.edit(queued, request, async (call) => {
      if (request.path === undefined) throw new LsphostError("bad_input", "format needs a path.");
      const file = call.files.locateFile(request.path);
      const options = await formattingOptions(file, call.snapshot.text(file));
      const uri = toUri(file);
      return {
        summary: `Format ${call.files.display(file)}`,
        file,
        server: await formatterOf(call, file),
        async ask(client, draft) {
          await client.prepare(file, "file", call.signal);
          const params = { textDocument: { uri }, options };
          const edits = (await client.session.request<TextEdit[] | null>(FEATURE, params, call.signal)) ?? [];
          if (edits.length === 0) await client.dialect.confirmAlive(call.signal);
          await draft.add({ changes: { [uri]: edits } });

          // Servers may ignore this option, and most do.
          const lines = splitLines(draft.texts.get(file) ?? call.snapshot.text(file));
          if (!options.insertFinalNewline || lines.at(-1) === "") return;
          const end = { line: lines.length, character: 0 };
          await draft.add({ changes: { [uri]: [{ range: { start: end, end }, newText: "\n" }] } });
        },
      };
    }),
};

/** The main server, or else the first companion that formats. */
async function formatterOf(call: Call, file: string): Promise<Server> {
  const servers = await serversFor(call, file);
  for (const server of servers) {
    const formats = await server.use(call, async (client) => {
      await client.prepare(file, "file", call.signal);
      return client.session.capabilities.supports(FEATURE, file);
    });
    if (formats) return server;
  }
  const names = servers.map(({ name }) => name).join(" and ");
  const idle = call.router
    .claimsOn(file)
    .flatMap(({ spec }) => (spec.companion && !servers.some(({ name }) => name === spec.name) ? spec.name : []));
  const remedy =
    idle.length > 0
      ? `Install ${idle.join(" or ")} and configure the project for it.`
      : 'Add a server that can to your settings, with "companion": true.';
  throw new Unavailable({ kind: "unsupported", detail: `${names} cannot format.`, remedy });
}

import { type ServerClient, ServerError, toPath } from "@lsphost/client";
import { LsphostError } from "@lsphost/loader";
import type { RenameOptions } from "vscode-languageserver-protocol";
import { stepsOf } from "../edits/draft.js";
import { runEdit } from "../edits/editor.js";
import { refusal } from "../edits/files.js";
import { Renaming } from "../edits/renaming.js";
import { languageOfServer } from "../languages/index.js";
import { wordAt } from "../symbols/names.js";
import { outOfReach } from "../symbols/reach.js";
import { lineOf, positionParams, resolveTarget, TARGET_INPUTS, type Target } from "../symbols/target.js";
import type { EditResult } from "../types.js";
import type { Call } from "../workspace/workspace.js";
import type { Action } from "./action.js";
import { EDITING } from "./editing.js";

const FEATURE = "textDocument/rename";
/** In the languages that lsphost knows, with private names, raw names and lifetimes. Their servers take any text. */
const IDENTIFIER = /^(#|r#|')?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

export const rename: Action<EditResult> = {
  name: "rename",
  summary: "Rename a symbol across the project",
  inputs: [...TARGET_INPUTS, "newName", "dryRun", "allowFileOperations"],
  positional: ["<target>", "<newName>"],
  example: "src/a.ts:parse parseAll",
  ...EDITING,

  run: (call, request) =>
    runEdit(call, request, async () => {
      const { newName = "" } = request;
      if (newName === "" || newName !== newName.trim() || /\p{Cc}/u.test(newName))
        throw new LsphostError("bad_input", "rename needs a newName: one line, with no space around it.");
      const target = await resolveTarget(call, request);
      const { file, position } = target;
      const oldName = wordAt(lineOf(call, file, position.line + 1), position.character);
      if (oldName === newName)
        throw new LsphostError("bad_input", `It is called ${newName} already. Give another name.`);
      const server = await call.workspace.pool.mainFor(call, file);
      if (languageOfServer(server.placement.spec) && !IDENTIFIER.test(newName))
        throw new LsphostError("bad_input", `"${newName}" is not an identifier. Use letters, digits and _.`);
      return {
        summary: `Rename ${oldName} to ${newName}`,
        file,
        server,
        async ask(client, draft) {
          const gap = await client.prepare(file, { word: oldName }, call.signal);
          if (!client.session.capabilities.supports(FEATURE))
            throw new ServerError("unsupported", `does not support ${FEATURE}`);
          if (gap) throw refusal(`A rename could miss uses: ${server.name} ${gap}`, "Try again when that is resolved.");
          const renaming = new Renaming(call, client, oldName, newName);
          const { edit, skipped } = await renaming.withoutStrays(await renaming.editFor(target), target);
          draft.skipped.push(...skipped);
          if (stepsOf(edit).every((step) => !("kind" in step) && step.edits.length === 0))
            throw await nothingToRename(call, client, target, server.name);
          const edited = stepsOf(edit).flatMap((step) => ("kind" in step ? [] : toPath(step.textDocument.uri)));
          const unseen = await outOfReach(call, server, client, oldName, edited);
          if (unseen) throw refusal(`A rename could miss uses: ${server.name} ${unseen}`, "Edit the uses by hand.");
          await draft.add(edit);
          if (draft.doubtful.length === 0) renaming.refuseMisplaced(edit);
        },
      };
    }),
};

/** Servers give their reason, such as that a library declares the name, only when asked to prepare a rename. */
async function nothingToRename(call: Call, client: ServerClient, target: Target, name: string): Promise<Error> {
  const { session, dialect } = client;
  await dialect.confirmAlive(call.signal);
  if (session.capabilities.optionsOf<RenameOptions>(FEATURE)?.prepareProvider)
    await session.request("textDocument/prepareRename", positionParams(target), call.signal);
  const { line, character } = target.position;
  const place = `${call.workspace.display(target.file)}:${line + 1}:${character + 1}`;
  return refusal(`${name} finds nothing to rename at ${place}`, "Point at a name that this project declares.");
}

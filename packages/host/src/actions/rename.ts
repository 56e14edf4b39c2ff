import { LsphostError } from "@lsphost/base";
import { renameInAllBuilds } from "../edits/rename-across-builds.js";
import { Renaming } from "../edits/renaming.js";
import { wordAt } from "../model/names.js";
import type { EditResult } from "../model/types.js";
import { lineOf, resolveTargetToEdit, TARGET_INPUTS } from "../symbols/target.js";
import type { Action } from "./action.js";
import { EDITING } from "./editing.js";

export const rename: Action<EditResult> = {
  name: "rename",
  summary: "Rename a symbol across the project",
  inputs: [...TARGET_INPUTS, "newName", "dryRun", "allowFileOperations"],
  positional: ["<target>", "<newName>"],
  example: "src/a.ts:parse parseAll",
  ...EDITING,

  run: (queued, request, { editor }) =>
    editor.edit(queued, request, async (call) => {
      const { newName = "" } = request;
      if (newName === "" || newName !== newName.trim() || /\p{Cc}/u.test(newName))
        throw new LsphostError("bad_input", "rename needs a newName: one line, with no space around it.");
      const target = await resolveTargetToEdit(call, request);
      const { file, position } = target;
      const oldName = wordAt(lineOf(call, file, position.line + 1), position.character);
      if (oldName === newName)
        throw new LsphostError("bad_input", `It is called ${newName} already. Give another name.`);
      const server = await call.pool.mainFor(call, file);
      if (server.placement.language.identifier?.test(newName) === false)
        throw new LsphostError("bad_input", `"${newName}" is not an identifier. Use letters, digits and _.`);
      const { start, ...elsewhere } = await renameInAllBuilds(call, { target, oldName, newName });
      const renamed = { target: start.target, oldName, newName };
      return {
        summary: `Rename ${oldName} to ${newName}`,
        file,
        server: start.server,
        ask: (client, draft) => new Renaming(call, start.server, client, renamed, elsewhere).fill(draft),
      };
    }),
};

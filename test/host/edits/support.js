import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { addScripted } from "../../support/index.js";

/** Renames the first word of a.toy. What that changes is up to the editor's `answer`. */
export const RENAME = { action: "rename", path: "a.toy", line: 1, column: 1, newName: "renamed" };

/** Settings under which a loaded machine still has time to check an edit. */
export const PATIENT = { timeouts: { request: 200_000 } };

/** A scripted server whose rename gives the edit last passed to `answer`. With `waits`, only once "answer" is open. */
export function addEditor(box, { waits = false } = {}) {
  const file = path.join(box.base, "answer.json");
  const toy = addScripted(
    box,
    (server, data) => {
      server.capabilities.renameProvider = true;
      server.on["textDocument/rename"] = async () => {
        if (data.waits) await server.gate("answer");
        return JSON.parse(server.fs.readFileSync(data.file, "utf8"));
      };
    },
    { data: { file, waits } },
  );
  const uri = (name) => pathToFileURL(box.path(name)).href;
  const answer = (edit) => fs.writeFileSync(file, JSON.stringify(edit));
  return {
    ...toy,
    uri,
    answer,
    /** Answers with these `documentChanges`. */
    steps: (...documentChanges) => answer({ documentChanges }),
    /** A step that edits a file; by default it replaces "old" at the start. */
    change: (name, ...edits) => ({
      textDocument: { uri: uri(name), version: null },
      edits: edits.length > 0 ? edits : [replace(0, 0, 3, "renamed")],
    }),
  };
}

export function replace(line, from, to, newText) {
  return { range: { start: { line, character: from }, end: { line, character: to } }, newText };
}

/** Everything in the project but .git: each file's mode and bytes, each link's target, and each folder. */
export function stateOf(box, folder = "") {
  const entries = fs.readdirSync(box.path(folder), { withFileTypes: true }).filter(({ name }) => name !== ".git");
  const describe = (entry) => {
    const name = path.posix.join(folder, entry.name);
    const file = box.path(name);
    if (entry.isDirectory()) return [[name, "folder"], ...Object.entries(stateOf(box, name))];
    if (entry.isSymbolicLink()) return [[name, `link to ${fs.readlinkSync(file)}`]];
    return [[name, `${fs.statSync(file).mode.toString(8)} ${fs.readFileSync(file, "latin1")}`]];
  };
  return Object.fromEntries(entries.flatMap(describe));
}

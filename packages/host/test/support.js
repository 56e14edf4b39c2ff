import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { WorkspaceFiles } from "../src/files/workspace-files.js";
import { languageOf } from "../src/languages/index.js";

/** A scratch folder that holds `texts`, with no server and no repository. */
export function scratchFiles(texts) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lsphost-unit-")));
  const at = (name) => path.join(root, name);
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  for (const [name, text] of Object.entries(texts)) write(name, text);
  const files = new WorkspaceFiles(root);
  onTestFinished(() => {
    files.close();
    fs.rmSync(root, { recursive: true });
  });
  return { files, at, write };
}

export function languageFor(extension) {
  return languageOf({ extensionToLanguage: { [extension]: "any" }, filenames: {} });
}

/** What the language says that replacing `from` with `to` in the file `name` affects: other files' names, or "all". */
export async function affectedBy(texts, name, from, to) {
  const { files, at } = scratchFiles(texts);
  const extension = path.extname(name) === ".h" ? ".c" : path.extname(name);
  const change = { file: at(name), before: texts[name], after: texts[name].replace(from, to) };
  if (change.before === change.after) throw new Error(`${name} does not hold ${from}`);
  const snapshot = files.snapshot().with(new Map([[change.file, change.after]]));
  const sources = { snapshot, files: snapshot.filesWhere((file) => !/\.(mod|toml|json)$/.test(file)) };
  const affected = await languageFor(extension).affectedBy([change], sources);
  const others = affected.files.filter((file) => file !== change.file).map(files.display);
  return affected.wholeRoot ? ["all", ...others] : others.sort();
}

// What commits hold, read through their submodules as if those were plain folders.

import path from "node:path";
import { entryAt, isUnder, workTreeAbove } from "@lsphost/base";
import { linkText, opaqueText } from "./comparable.js";
import { decodeSource, exists, readOrEmpty } from "./disk.js";
import { Git, LINK_MODE, SUBMODULE_MODE } from "./git.js";
import { submodulesOf } from "./submodules.js";

/** The files that differ between the commit `from` and the commit `to`, or else the disk. */
export async function filesDiffering(git: Git, from: string, to?: string): Promise<string[]> {
  const head = to ?? (await git.head()).commit ?? from;
  const own = await Promise.all([head === from ? [] : git.differing(from, head), to ? [] : git.uncommitted()]);
  const later = to ? await submodulesAt(git, to) : undefined;
  const inner = [...(await submodulesAt(git, from))].map(([folder, commit]) =>
    later && !later.has(folder) ? [] : filesDiffering(new Git(folder), commit, later?.get(folder)),
  );
  return [...own, ...(await Promise.all(inner))].flat();
}

/** Each file's text in `commit`, as `comparableText` gives it for the disk. Files that it lacks are left out. */
export async function textsAt(
  git: Git,
  commit: string,
  files: string[],
  maxBytes: (file: string) => number,
): Promise<Map<string, string>> {
  if (files.length === 0) return new Map();
  const entries = [...(await git.entriesAt(commit, files))].filter(([, { mode }]) => mode !== SUBMODULE_MODE);
  const texts = new Map(entries.map(([file, { id }]) => [file, opaqueText(id)]));
  const small = entries.filter(([file, { size }]) => size <= maxBytes(file));
  const contents = await git.contentsOf(small.map(([, entry]) => entry));
  for (const [index, [file, { mode }]] of small.entries()) {
    const text = decodeSource(contents[index] as Buffer);
    // Without support for links, as often on Windows, git checks one out as a plain file.
    const isLink = mode === LINK_MODE && !(entryAt(file)?.isFile() && readOrEmpty(file) === text);
    texts.set(file, isLink ? linkText(text) : text);
  }
  const rest = files.filter((file) => !texts.has(file));
  for (const [folder, inner] of rest.length > 0 ? await submodulesAt(git, commit, rest) : []) {
    const inside = rest.filter((file) => isUnder(folder, file) && file !== folder);
    for (const [file, text] of await textsAt(new Git(folder), inner, inside, maxBytes)) texts.set(file, text);
  }
  return texts;
}

/** The changed submodules that cannot be read through: gone, not declared in .gitmodules, or lacking the old commit. */
export async function opaqueSubmodules(git: Git, commit: string): Promise<string[]> {
  if (!exists(path.join(workTreeAbove(git.root) ?? git.root, ".gitmodules"))) return [];
  const [moved, edited] = await Promise.all([git.changedSubmodules(commit), undeclaredWithChanges(git)]);
  const changed = [...new Set([...moved, ...edited])];
  const readable = changed.length > 0 ? await submodulesAt(git, commit) : new Map();
  return changed.filter((folder) => !readable.has(folder));
}

async function undeclaredWithChanges(git: Git): Promise<string[]> {
  const declared = new Set(submodulesOf(workTreeAbove(git.root) ?? git.root));
  const undeclared = (await git.submodules()).filter(
    (folder) => !declared.has(folder) && exists(path.join(folder, ".git")),
  );
  const changes = await Promise.all(undeclared.map((folder) => new Git(folder).uncommitted()));
  return undeclared.filter((_folder, index) => changes[index]?.length);
}

/** The commit that `commit` records for each submodule that is checked out and has it. `holding` narrows them. */
async function submodulesAt(git: Git, commit: string, holding?: string[]): Promise<Map<string, string>> {
  const folders = submodulesOf(workTreeAbove(git.root) ?? git.root).filter(
    (folder) => isUnder(git.root, folder) && (holding?.some((file) => isUnder(folder, file)) ?? true),
  );
  const commits = new Map<string, string>();
  for (const [folder, { mode, id }] of await git.entriesAt(commit, folders)) {
    if (mode === SUBMODULE_MODE && (await new Git(folder).hasCommit(id))) commits.set(folder, id);
  }
  return commits;
}

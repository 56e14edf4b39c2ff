import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Environment, isUnder, LsphostError, StoredFile } from "@lsphost/base";
import type { Plugin } from "@lsphost/loader";
import { askGit, copyPlugin } from "@lsphost/marketplace";
import { publishablePaths } from "./publishable.js";

/** What each release wrote, so that the next one removes nothing else. It is committed with the marketplace. */
const RELEASED_FILES = ".lsphost-plugin/released-files.json";

/** The digest of each file and link in a folder, by its relative path. */
type Digests = Map<string, string>;

export interface ReleasedCopy {
  /** Links that were not copied. */
  leftOut: string[];
  /** Files in the copy's folder that no release wrote. */
  kept: string[];
}

/** Copies the plugin, without what git ignores, over its last release in `target`. */
export async function copyRelease(
  plugin: Plugin,
  target: string,
  marketplaceRoot: string,
  env: Environment,
): Promise<ReleasedCopy> {
  const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), "lsphost-release-")));
  try {
    const publishable = await publishablePaths(plugin.root, scratch, env);
    requireManifests(plugin, publishable);
    const staged = path.join(scratch, "files");
    const { leftOut } = copyPlugin(plugin.root, staged, plugin.root, (file) => publishable.has(file));
    return { leftOut, kept: await replaceRelease(plugin, staged, target, marketplaceRoot, env) };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function requireManifests({ name, root, inputs }: Plugin, publishable: Set<string>): void {
  const manifests = inputs.map((input) => path.resolve(root, input)).filter(fs.existsSync);
  const ignored = manifests.map((file) => fs.realpathSync.native(file)).find((file) => !publishable.has(file));
  if (!ignored) return;
  const remedy = `Take it out of .gitignore, or give the plugin a repository of its own: git init ${root}`;
  throw new LsphostError("refused", `${name} was not released: git ignores ${ignored}, which it needs. ${remedy}`);
}

/** Returns the files that stay in `target` though they are no part of the release. */
async function replaceRelease(
  plugin: Plugin,
  staged: string,
  target: string,
  marketplaceRoot: string,
  env: Environment,
): Promise<string[]> {
  const record = releasedFiles(marketplaceRoot);
  const written = new Map(Object.entries(record.read().plugins[plugin.name] ?? {}));
  const next = digestsIn(staged);
  const present = digestsIn(target);
  const foreign = [...present]
    .filter(([file, digest]) => digest !== written.get(file) && digest !== next.get(file))
    .map(([file]) => file);
  // A manifest that stayed behind would change what the release means.
  const inTarget = (file: string): string => path.resolve(target, file);
  const needed = [...next.keys(), ...plugin.inputs.filter((input) => input !== ".")].map(inTarget);
  const inTheWay = foreign.filter((file) =>
    needed.some((other) => isUnder(inTarget(file), other) || isUnder(other, inTarget(file))),
  );
  await requireCommitted(inTheWay, target, env);

  const kept = new Set(foreign.filter((file) => !inTheWay.includes(file)));
  for (const file of present.keys()) if (!kept.has(file)) removeWithEmptyFolders(target, file);
  fs.cpSync(staged, target, { recursive: true, verbatimSymlinks: true });
  fs.mkdirSync(path.dirname(record.file), { recursive: true });
  await record.update(({ plugins }) => {
    plugins[plugin.name] = Object.fromEntries(next);
  });
  return [...kept];
}

function releasedFiles(marketplaceRoot: string): StoredFile<{ plugins: Record<string, Record<string, string>> }> {
  return new StoredFile(path.join(marketplaceRoot, RELEASED_FILES), 1, () => ({ plugins: {} }));
}

/** Somebody else's file may be replaced only while git can bring it back. */
async function requireCommitted(files: string[], target: string, env: Environment): Promise<void> {
  for (const file of files) {
    const committed = await askGit(["rev-parse", `HEAD:./${file}`], target, env);
    if (committed && committed === (await askGit(["hash-object", "--", file], target, env))) continue;
    const cause = `The release would replace ${path.join(target, file)}, which no release wrote as it is now.`;
    throw new LsphostError("refused", `${cause} Commit it or move it away, and release again. Nothing was changed.`);
  }
}

function digestsIn(folder: string, relative = "", digests: Digests = new Map()): Digests {
  if (!fs.existsSync(folder)) return digests;
  for (const entry of fs.readdirSync(path.join(folder, relative), { withFileTypes: true })) {
    const file = path.posix.join(relative, entry.name);
    if (entry.name === ".git") continue;
    if (entry.isDirectory()) digestsIn(folder, file, digests);
    else digests.set(file, digestOf(path.join(folder, file), entry));
  }
  return digests;
}

/** Line ends do not count, since a checkout on Windows may change them. */
function digestOf(file: string, entry: fs.Dirent): string {
  if (entry.isSymbolicLink()) return `link:${fs.readlinkSync(file)}`;
  if (!entry.isFile()) return "special";
  const content = fs.readFileSync(file, "latin1").replaceAll("\r\n", "\n");
  return `sha256:${createHash("sha256").update(content, "latin1").digest("hex")}`;
}

function removeWithEmptyFolders(top: string, file: string): void {
  fs.unlinkSync(path.join(top, file));
  for (let folder = path.dirname(file); folder !== "."; folder = path.dirname(folder)) {
    if (fs.readdirSync(path.join(top, folder)).length > 0) return;
    fs.rmdirSync(path.join(top, folder));
  }
}

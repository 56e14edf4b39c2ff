import path from "node:path";
import {
  counterpartsOf,
  isRecord,
  isUnder,
  realPath,
  repositoryOf,
  resolveUserPath,
  type UserFolders,
  workTreeAbove,
} from "@lsphost/base";
import { trustedProjects } from "../user-state.js";
import { readSettingsFiles, type SettingsFiles } from "./files.js";
import type { Layer } from "./layers.js";

/**
 * Trusts the workspace with its settings files as they are now, or withdraws that, in all work trees of its
 * repository. Returns those files.
 */
export async function setTrust(workspace: string, folders: UserFolders, trusted: boolean): Promise<string[]> {
  const { digest, projectFiles } = readSettingsFiles(workspace, folders, []);
  await trustedProjects(folders).update(({ projects }) => {
    if (trusted) for (const key of [workspace, lastingKeyOf(workspace)]) projects[key] = digest;
    else for (const key of keysCovering(workspace)) delete projects[key];
  });
  return projectFiles;
}

export function isTrusted(workspace: string, { digest }: SettingsFiles, folders: UserFolders): boolean {
  const { projects } = trustedProjects(folders).read();
  return keysCovering(workspace).some((key) => projects[key] === digest);
}

/** Whether `trustedFolders` holds the workspace, or the main work tree of its repository. Only the user's own file counts. */
export function isInTrustedFolder(workspace: string, { layers }: SettingsFiles, { config }: UserFolders): boolean {
  const written = layers.personal.flatMap(({ value }) =>
    Array.isArray(value.trustedFolders) ? value.trustedFolders : [],
  );
  return written
    .filter((folder) => typeof folder === "string" && folder !== "")
    .map((folder) => realPath(resolveUserPath(config, folder)))
    .some((folder) => isUnder(folder, workspace) || isUnder(folder, lastingKeyOf(workspace)));
}

function keysCovering(workspace: string): string[] {
  return [workspace, lastingKeyOf(workspace), ...counterpartsOf(workspace)];
}

/** Names the workspace by its repository, so that trust outlives the work tree in which it was given. */
function lastingKeyOf(workspace: string): string {
  const top = workTreeAbove(workspace);
  const repository = top && repositoryOf(top);
  return repository ? path.join(repository, path.relative(top, workspace)) : workspace;
}

/** The part of its layer that an untrusted project may set: it can only turn servers off. The rest is reported. */
export function onlyDisabling({ value: layer, report }: Layer): Layer {
  const reportIgnored = (...at: string[]): void => {
    const message = `"${at.join(".")}" is ignored: this project is not trusted.`;
    report(
      "warning",
      at,
      message,
      "Read the file, then run: lsphost trust",
      at[0] === "lsp" ? "not_trusted" : undefined,
    );
  };
  for (const [section, value] of Object.entries(layer)) {
    const mayDisable = section === "lsp" && (isRecord(value) || value === "off");
    if (section !== "$schema" && !mayDisable) reportIgnored(section);
  }
  if (!isRecord(layer.lsp)) return { value: layer.lsp === "off" ? { lsp: "off" } : {}, report };
  const disabling = Object.entries(layer.lsp).flatMap(([key, raw]) => {
    const disables = isRecord(raw) && raw.disabled === true;
    if (!disables || Object.keys(raw).length > 1) reportIgnored("lsp", key);
    return disables ? [[key, { disabled: true }]] : [];
  });
  return { value: { lsp: Object.fromEntries(disabling) }, report };
}

import { isRecord, type UserFolders } from "@lsphost/base";
import { trustedProjects } from "../user-state.js";
import { readSettingsFiles, type SettingsFiles } from "./files.js";
import type { Layer } from "./layers.js";

/** Trusts the workspace with its settings files as they are now, or withdraws that. Returns those files. */
export async function setTrust(workspace: string, folders: UserFolders, trusted: boolean): Promise<string[]> {
  const { digest, projectFiles } = readSettingsFiles(workspace, folders, []);
  await trustedProjects(folders).update(({ projects }) => {
    if (trusted) projects[workspace] = digest;
    else delete projects[workspace];
  });
  return projectFiles;
}

export function isTrusted(workspace: string, { digest }: SettingsFiles, folders: UserFolders): boolean {
  return trustedProjects(folders).read().projects[workspace] === digest;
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

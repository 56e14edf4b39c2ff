import { createHash } from "node:crypto";
import path from "node:path";
import {
  counterpartsOf,
  entryAt,
  isRecord,
  type Problem,
  realPath,
  resolveUserPath,
  type UserFolders,
} from "@lsphost/base";
import { type DataFile, readDataFile } from "../reading/data-file.js";
import { within } from "../reading/report.js";
import type { Layer } from "./layers.js";

const PERSONAL_SECTIONS = ["projects", "trustedFolders"];

/** The settings files that apply to a workspace, as layers. */
export interface SettingsFiles {
  /** Weakest first: the user's own, the project's shared ones, and the user's own for this project. */
  layers: Record<"personal" | "project" | "personalForProject", Layer[]>;
  /** The project's files that exist. */
  projectFiles: string[];
  /** What `trust` records: the digest of the project's files, which may be none. */
  digest: string;
}

export function settingsPlaces(workspace: string, folders: UserFolders): { personal: string[]; project: string[] } {
  const both = (stem: string): string[] => [`${stem}.json`, `${stem}.toml`];
  return { personal: both(path.join(folders.config, "config")), project: both(path.join(workspace, ".lsphost")) };
}

export function readSettingsFiles(workspace: string, folders: UserFolders, problems: Problem[]): SettingsFiles {
  const places = settingsPlaces(workspace, folders);
  // A link that leads nowhere is a file that cannot be read, not one that is absent.
  const existing = (files: string[]): string[] => files.filter((file) => entryAt(file));
  const read = (files: string[]): DataFile[] => files.flatMap((file) => readDataFile(file, problems) ?? []);
  const projectFiles = existing(places.project);
  const personal = read(existing(places.personal));
  const project = read(projectFiles);
  for (const { value, report } of project) {
    for (const section of PERSONAL_SECTIONS.filter((name) => name in value))
      report("warning", [section], `"${section}" is not read here.`, "Move it to your own settings.");
  }
  // What the user set for the main work tree holds in the linked ones, under any entry of their own.
  const [main = workspace] = counterpartsOf(workspace);
  const personalForProject = [...new Set([main, workspace])].flatMap((folder) =>
    personal.flatMap((file) => layersFor(folder, file, folders)),
  );
  const digest = createHash("sha256")
    .update(JSON.stringify(project.map(({ text }) => text)))
    .digest("hex");
  return { layers: { personal, project, personalForProject }, projectFiles, digest };
}

function layersFor(workspace: string, { value, report }: Layer, folders: UserFolders): Layer[] {
  return Object.entries(isRecord(value.projects) ? value.projects : {}).flatMap(([folder, layer]) => {
    if (realPath(resolveUserPath(folders.config, folder)) !== workspace || !isRecord(layer)) return [];
    return [{ value: layer, report: within(report, "projects", folder) }];
  });
}

import { createHash } from "node:crypto";
import path from "node:path";
import type { LanguageModule, ProjectLaunch, ProjectTools } from "../language.js";

export const java: LanguageModule = {
  name: "java",
  extensions: [".java"],
  launchers: [{ commandLine: /jdtls/, fit: fitJdtls }],
};

/** Its launcher names the index after the project's folder alone, so two projects called "app" would share one. */
function fitJdtls(launch: ProjectLaunch, { folders: [folder = ""] }: ProjectTools): ProjectLaunch {
  const { PLUGIN_DATA } = launch.env;
  if (!PLUGIN_DATA || path.parse(launch.command).name !== "jdtls" || launch.args.includes("-data")) return launch;
  const index = path.join(PLUGIN_DATA, createHash("sha256").update(folder).digest("hex").slice(0, 16));
  return { ...launch, args: [...launch.args, "-data", index], notes: [`keeps its index in ${index}`] };
}

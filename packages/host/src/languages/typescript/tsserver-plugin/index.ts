// Runs inside tsserver, whatever its version, and gives it what its protocol has no request for.

import path from "node:path";
import type { TsserverSetup } from "@lsphost/client";
import type ts from "typescript";
import { countLinesAsLsp, serviceCountingAsLsp } from "./line-breaks.js";
import { readPackagesThroughYarn } from "./plug-and-play.js";

/** Members that every tsserver has, though its declarations leave them out. */
interface ProjectLookup {
  createConfiguredProject(config: string, ...rest: unknown[]): unknown;
  findConfiguredProjectByProjectName(config: string, ...rest: unknown[]): unknown;
}

let standIns = new Map<string, string>();
let isInstalled = false;

export default function plugin({ typescript }: { typescript: typeof ts }): ts.server.PluginModule {
  return {
    create({ session, project, serverHost, languageService }) {
      if (session && !isInstalled) install(typescript, session, project.projectService, serverHost);
      refuseStalePrograms(languageService, project);
      return serviceCountingAsLsp(languageService, project);
    },
  };
}

function install(
  typescript: typeof ts,
  session: ts.server.Session<unknown>,
  projects: ts.server.ProjectService,
  host: ts.server.ServerHost,
): void {
  isInstalled = true;
  countLinesAsLsp(typescript);
  // The compiler has no such limits, but tsserver reads a JavaScript or JSON file over 4 MiB as empty, and gives up on
  // a project with over 20 MiB of them.
  host.getFileSize = () => 0;
  readStandIns(host);
  loadConfigurationsOfAnyName(projects as unknown as ProjectLookup, host);
  session.addProtocolHandler("lsphost/setup", (request) => {
    const setup: TsserverSetup = request.arguments;
    standIns = new Map(setup.standIns.map(([file, text]) => [path.normalize(file), text]));
    if (setup.plugAndPlay) readPackagesThroughYarn(host, setup.plugAndPlay);
    return { response: true, responseRequired: true };
  });
}

/** If parsing a new text overflows the stack, tsserver goes on answering from the earlier one. */
function refuseStalePrograms(service: ts.LanguageService, project: ts.server.Project): void {
  const { getSyntacticDiagnostics } = service;
  service.getSyntacticDiagnostics = (file) => {
    const found = getSyntacticDiagnostics(file);
    const parsed = /\.[cm]?[jt]sx?$/.test(file) ? service.getProgram()?.getSourceFile(file) : undefined;
    const present = parsed && project.getScriptSnapshot(file);
    if (present && present.getText(0, present.getLength()) !== parsed.text)
      throw new Error("It could not parse the file's present text.");
    return found;
  };
}

function readStandIns(host: ts.server.ServerHost): void {
  const { readFile, fileExists } = host;
  const standInFor = (file: string): string | undefined =>
    file.endsWith(".json") ? standIns.get(path.normalize(file)) : undefined;
  host.readFile = (file, encoding) => standInFor(file) ?? readFile.call(host, file, encoding);
  host.fileExists = (file) => standInFor(file) !== undefined || fileExists.call(host, file);
}

/** `openExternalProject` loads only a file that is called tsconfig.json, so a.json is asked for as a.json/tsconfig.json. */
function loadConfigurationsOfAnyName(projects: ProjectLookup, host: ts.server.ServerHost): void {
  const meant = (file: string): string => file.replace(/(?<=\.json)\/tsconfig\.json$/, "");
  const { fileExists } = host;
  host.fileExists = (file) => fileExists.call(host, meant(file));
  for (const method of ["createConfiguredProject", "findConfiguredProjectByProjectName"] as const) {
    const original = projects[method];
    projects[method] = (config, ...rest) => original.call(projects, meant(config), ...rest);
  }
}

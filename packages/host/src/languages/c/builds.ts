import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Builds } from "@lsphost/client";
import { append } from "../../model/collections.js";
import { readCommands } from "./commands.js";
import { isSource } from "./includes.js";
import { type CProject, findProjects, TOP_FILES } from "./projects.js";

/** A build is named by its compile commands, or by the file that lsphost makes them from. A header goes with its project. */
export function buildsOf(files: readonly string[], named: (name: string) => readonly string[], root: string): Builds {
  const builds = { members: new Map<string, string[]>(), owners: new Map<string, string>(), loose: [] as string[] };
  const [flagsFile] = named("compile_flags.txt");
  const projects = findProjects(root, named).map((project) => ({
    source: project.source,
    name:
      project.database ??
      flagsFile ??
      (project.tool === "make" ? undefined : path.join(project.source, TOP_FILES[project.tool])),
    listed: listedBy(project),
  }));
  for (const file of files) {
    const owner = projects.find(({ source, listed }) =>
      listed && isSource(file) ? listed.has(file) : isUnder(source, file),
    );
    if (owner?.name) {
      append(builds.members, owner.name, file);
      builds.owners.set(file, owner.name);
    } else {
      builds.loose.push(file);
    }
  }
  return builds;
}

function listedBy({ database }: CProject): Set<string> | undefined {
  try {
    return database ? new Set(readCommands(database).map(({ file }) => file)) : undefined;
  } catch {
    // The server's own answer says what is wrong with it.
    return new Set();
  }
}

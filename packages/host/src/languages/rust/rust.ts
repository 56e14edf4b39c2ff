import path from "node:path";
import { isRecord } from "@lsphost/base";
import { FATAL_ERROR } from "@lsphost/client";
import type { LanguageModule, ProjectLaunch } from "../language.js";
import { filesOfLinkedModules } from "../linked-modules.js";
import { codeActions } from "./code-actions.js";

export const rust: LanguageModule = {
  name: "rust",
  extensions: [".rs"],
  projectFiles: ["Cargo.toml"],
  launchers: [{ commandLine: /rust-analyzer/, fit: fitRustAnalyzer }],
  // A crate that cannot be found stops the compiler too.
  fatalCodes: [FATAL_ERROR, "E0463"],
  codeActions,
  // Raw names and lifetimes too.
  identifier: /^(r#|')?[\p{ID_Start}_]\p{ID_Continue}*$/u,
  isConfiguration: (file) =>
    /[\\/](Cargo\.toml|rust-project\.json|rust-toolchain(\.toml)?|\.cargo[\\/]config\.toml)$/.test(file),
  rereadsNamedFiles: true,
  extendedType: (entry) => /^impl\b(?:.* for |(?:<.*?>)? )(.*)/.exec(entry)?.[1],

  /** One `cargo check` covers the workspace, so there is nothing to gain by narrowing. */
  async affectedBy(changes, sources) {
    const changed = changes.map(({ file }) => file);
    return { wholeRoot: true, files: filesOfLinkedModules(changed, sources, "Cargo.toml", pathDependencies) };
  },
};

function pathDependencies(text: string, manifest: string): string[] {
  return [...text.matchAll(/\bpath\s*=\s*["']([^"']+)/g)].map(([, folder = ""]) =>
    path.resolve(manifest, "..", folder),
  );
}

/** lsphost starts each check run itself, so that it knows which text the run saw. */
function fitRustAnalyzer(launch: ProjectLaunch): ProjectLaunch {
  const section = launch.settings?.["rust-analyzer"];
  const initializationOptions = { ...launch.initializationOptions, checkOnSave: false };
  const settings = isRecord(section)
    ? { ...launch.settings, "rust-analyzer": { ...section, checkOnSave: false } }
    : launch.settings;
  return { ...launch, initializationOptions, settings };
}

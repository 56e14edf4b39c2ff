import path from "node:path";
import { FATAL_ERROR } from "@lsphost/client";
import { exists, readOrEmpty } from "../../files/disk.js";
import { buildsByManifest } from "../build-plan.js";
import type { LanguageModule } from "../language.js";
import { affectedBy } from "./affected.js";
import { RustBuilds } from "./builds.js";
import { codeActions } from "./code-actions.js";
import { fitRustAnalyzer, forCopy, runsCargo } from "./launch.js";
import { manifestOf } from "./manifest.js";
import { workspaceAbove } from "./packages.js";
import { withoutErrors } from "./surface.js";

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

  affectedBy,
  buildsOf: (files, named) => buildsByManifest(files, named("Cargo.toml")),
  planBuilds: (site) => (runsCargo(site.launch) ? new RustBuilds(site) : undefined),
  isolate: forCopy,
  withoutErrors,

  /** A workspace need have no Cargo.lock to mark it. */
  topAmong(folders) {
    if (folders.some((folder) => exists(path.join(folder, "rust-project.json")))) return undefined;
    const manifests = folders.filter((folder) => exists(path.join(folder, "Cargo.toml")));
    return workspaceAbove(manifests, (folder) => manifestOf(readOrEmpty(path.join(folder, "Cargo.toml"))));
  },
};

import type { Language } from "./language.js";
import { filesOfLinkedModules } from "./linked-modules.js";

/** One `cargo check` covers the workspace, so there is nothing to gain by narrowing. */
export const rust: Language = {
  extensions: [".rs"],
  isConfiguration: (file) =>
    /[\\/](Cargo\.toml|rust-project\.json|rust-toolchain(\.toml)?|\.cargo[\\/]config\.toml)$/.test(file),

  async dependents(changes, sources) {
    return {
      root: true,
      files: filesOfLinkedModules(
        changes.map(({ file }) => file),
        "Cargo.toml",
        sources,
      ),
    };
  },
};

import { readOrEmpty } from "../../files/disk.js";
import type { TextChange } from "../../model/text.js";
import { PLAIN_IDENTIFIER, UNMATCHED_BRACKETS } from "../generic.js";
import { transitiveUsers } from "../importers.js";
import type { LanguageModule } from "../language.js";
import { pythonBuilds } from "./builds.js";
import { withAllBranches } from "./conditions.js";
import { configurationIn, isExcluded } from "./configuration.js";
import { importedNames, moduleNames } from "./imports.js";
import { withoutEditableInstalls } from "./isolate.js";
import { PYTHON_LAUNCHERS } from "./launch.js";
import { pythonPackagesIn } from "./packages.js";
import { renameByReferences } from "./rename.js";
import { pythonSurfaceOf } from "./surface.js";

export const python: LanguageModule = {
  name: "python",
  extensions: [".py"],
  projectFiles: ["pyproject.toml", "setup.py"],
  packageFile: "__init__.py",
  launchers: PYTHON_LAUNCHERS,
  identifier: PLAIN_IDENTIFIER,
  isConfiguration: (file) => /[\\/](pyrightconfig\.json|pyproject\.toml)$/.test(file),
  isInstalledPackage: (file) => /[\\/]site-packages[\\/]/.test(file),
  holdsAbsolutePaths: (file) => /\.(pth|egg-link)$/.test(file),
  // A notebook is JSON, but its imports read as a script's do.
  canImport: (file) => file.endsWith(".ipynb"),
  topAmong: (folders) =>
    folders.find((folder) => configurationIn(folder, (file, summarize) => summarize(readOrEmpty(file), file))),
  excludes: (file, root, snapshot) => isExcluded(file, root, snapshot.derive.bind(snapshot)),
  takesOtherRootsForLibraries: true,
  buildsOf: pythonBuilds,
  filesNaming: () => [],
  packagesIn: pythonPackagesIn,
  plantedError: UNMATCHED_BRACKETS,
  isolate: withoutEditableInstalls,
  wholeRename: renameByReferences,
  textForSearch: withAllBranches,
  mergesDeclarations: () => true,

  async affectedBy(changes, sources) {
    const { parser } = await import("@lezer/python");
    const showsOutside = ({ before, after }: TextChange): boolean =>
      before === null || after === null || pythonSurfaceOf(parser, before) !== pythonSurfaceOf(parser, after);
    const visible = changes.filter(showsOutside).map(({ file }) => file);
    const wholeRoot = visible.some((file) => /builtins(__)?\.pyi$/.test(file));
    return { wholeRoot, files: transitiveUsers(visible, sources, moduleNames, importedNames) };
  },
};

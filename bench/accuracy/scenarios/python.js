import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { append, harmlessEdits, link, MANY, move } from "./steps.js";

const size = (type) => `def size() -> ${type}:\n    return ${type}()\n`;
const user = (module) => `from ${module} import size\n\ndoubled: int = size() * 2\n`;
const manifest = (...dependencies) =>
  `[project]\nname = "app"\nversion = "0"\ndependencies = ${JSON.stringify(dependencies)}\n`;

function addExtraPath(box) {
  box.write({ "pyrightconfig.json": { extraPaths: ["libs"] }, "libs/sizes.py": size("int"), "user.py": user("sizes") });
}

function addLinkedPackage(box) {
  box.write({ "libs/one/sizes.py": size("int"), "libs/two/sizes.py": size("str"), "user.py": user("linked.sizes") });
  link(box, "linked", "libs/one");
}

function installedFile(box) {
  const python = readdirSync(box.path(".venv/lib")).find((name) => name.startsWith("python"));
  return `.venv/lib/${python}/site-packages/sizes.py`;
}

function addDependency(box) {
  execFileSync("python3", ["-m", "venv", "--without-pip", box.path(".venv")]);
  box.write({
    ".gitignore": ".venv\n",
    "pyrightconfig.json": { venvPath: ".", venv: ".venv" },
    "pyproject.toml": manifest("sizes==1"),
    [installedFile(box)]: size("int"),
    "user.py": user("sizes"),
  });
}

export const PYTHON_SCENARIOS = {
  build: {
    "a search path leaves pyrightconfig.json": {
      given: addExtraPath,
      edit: (box) => box.write({ "pyrightconfig.json": {} }),
    },
    "pyproject.toml names an older Python": {
      given(box) {
        const settings = '[tool.pyright]\npythonVersion = "3.12"\n';
        box.write({ "pyrightconfig.json": null, "pyproject.toml": settings, "user.py": "type Size = int\n" });
      },
      edit: (box) => box.replace("pyproject.toml", "3.12", "3.11"),
    },
  },
  link: {
    "a file behind a link changes": {
      given: addLinkedPackage,
      edit: (box) => box.write({ "libs/one/sizes.py": size("str") }),
    },
    "a link is pointed elsewhere": { given: addLinkedPackage, edit: (box) => link(box, "linked", "libs/two") },
  },
  move: {
    "a used file with an old error is renamed": {
      given: (box) => append(box, "click/globals.py", "id(missing_name)\n"),
      edit: (box) => move(box, "click/globals.py", "click/state.py"),
      moved: { "click/globals.py": "click/state.py" },
    },
    "a file moves into a new folder": { edit: (box) => move(box, "click/formatting.py", "click/text/formatting.py") },
  },
  data: {
    "pyrightconfig.json is deleted": { given: addExtraPath, edit: (box) => box.write({ "pyrightconfig.json": null }) },
  },
  dependency: {
    "a package is removed": {
      given: addDependency,
      edit: (box) => box.write({ "pyproject.toml": manifest(), [installedFile(box)]: null }),
    },
    "a package is upgraded": {
      given: addDependency,
      edit: (box) => box.write({ "pyproject.toml": manifest("sizes==2"), [installedFile(box)]: size("str") }),
    },
  },
  wide: {
    "a function with hundreds of importers changes its type": {
      given(box) {
        box.write({ "sizes.py": size("int") });
        for (const index of MANY) box.write({ [`users/user${index}.py`]: user("sizes") });
      },
      edit: (box) => box.write({ "sizes.py": size("str") }),
    },
  },
  harmless: harmlessEdits("click/core.py", "# A comment."),
};

import { append, harmlessEdits, link, MANY, move } from "./steps.js";

const size = (value) => `export const size = ${value};\n`;
const user = (from) => `import { size } from "${from}";\nexport const doubled: number = size * 2;\n`;

function setOptions(box, options) {
  const config = JSON.parse(box.read("tsconfig.json"));
  box.write({ "tsconfig.json": { ...config, compilerOptions: { ...config.compilerOptions, ...options } } });
}

function addLinkedFolder(box) {
  box.write({ "shared/size.ts": size(1), "other/size.ts": size('"1"'), "src/user.ts": user("./linked/size") });
  link(box, "src/linked", "../shared");
}

/** Installs a version of a package, as npm would. */
function install(box, version, type) {
  box.write({
    "package.json": { dependencies: { sizes: version } },
    "package-lock.json": { packages: { "node_modules/sizes": { version } } },
    "node_modules/sizes/package.json": { name: "sizes", version, types: "index.d.ts" },
    "node_modules/sizes/index.d.ts": `export declare const size: ${type};\n`,
  });
}

function addDependency(box) {
  box.write({ ".gitignore": "node_modules\n", "src/user.ts": user("sizes") });
  install(box, "1.0.0", "number");
}

export const TYPESCRIPT_SCENARIOS = {
  build: {
    "tsconfig.json becomes stricter": { edit: (box) => setOptions(box, { noUncheckedIndexedAccess: true }) },
    "a path alias leaves the configuration that tsconfig.json extends": {
      given(box) {
        box.write({
          "config/base.json": { compilerOptions: { paths: { "@sizes": ["../src/size.ts"] } } },
          "tsconfig.json": { ...JSON.parse(box.read("tsconfig.json")), extends: "./config/base.json" },
          "src/size.ts": size(1),
          "src/user.ts": user("@sizes"),
        });
      },
      edit: (box) => box.write({ "config/base.json": { compilerOptions: {} } }),
    },
  },
  link: {
    "a file behind a link changes": {
      given: addLinkedFolder,
      edit: (box) => box.write({ "shared/size.ts": size('"1"') }),
    },
    "a link is pointed elsewhere": { given: addLinkedFolder, edit: (box) => link(box, "src/linked", "../other") },
  },
  move: {
    "a used file with an old error is renamed": {
      given: (box) => append(box, "src/internal/util/noop.ts", "void missingName;\n"),
      edit: (box) => move(box, "src/internal/util/noop.ts", "src/internal/util/nothing.ts"),
      moved: { "src/internal/util/noop.ts": "src/internal/util/nothing.ts" },
    },
    "a folder moves one level down": { edit: (box) => move(box, "src/internal/ajax", "src/internal/web/ajax") },
  },
  data: {
    "an imported JSON file is deleted": {
      given(box) {
        setOptions(box, { resolveJsonModule: true });
        box.write({ "src/size.json": { size: 1 }, "src/user.ts": user("./size.json") });
      },
      edit: (box) => box.write({ "src/size.json": null }),
    },
  },
  dependency: {
    "a package is removed": {
      given: addDependency,
      edit: (box) => box.write({ "package.json": {}, "package-lock.json": {}, "node_modules/sizes": null }),
    },
    "a package is upgraded": { given: addDependency, edit: (box) => install(box, "2.0.0", "string") },
  },
  wide: {
    "a constant with hundreds of importers changes its type": {
      given(box) {
        box.write({ "src/size.ts": size(1) });
        for (const index of MANY) box.write({ [`src/users/user${index}.ts`]: user("../size") });
      },
      edit: (box) => box.write({ "src/size.ts": size('"1"') }),
    },
  },
  harmless: harmlessEdits("src/internal/Observable.ts", "// A comment."),
};

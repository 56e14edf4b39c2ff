import { harmlessEdits, link, MANY, move } from "./steps.js";

const MODULE = "github.com/yuin/goldmark";
const size = (value) => `package sizes\n\nvar Size = ${value}\n`;
const user = (from) => `package user\n\nimport "${from}"\n\nvar _ int = sizes.Size\n`;
const goMod = (version, rest = "") => `module ${MODULE}\n\ngo ${version}\n${rest}`;
const requiring = (folder) =>
  goMod("1.22", `\nrequire example.com/sizes v0.0.0\n\nreplace example.com/sizes => ./${folder}\n`);

/** Go leaves out a folder whose name starts with an underscore, so only the link leads to these files. */
function addLinkedFile(box) {
  box.write({ "_shared/one.go": size(1), "_shared/two.go": size('"1"'), "user/user.go": user(`${MODULE}/sizes`) });
  link(box, "sizes/size.go", "../_shared/one.go");
}

function addDependency(box) {
  const module = "module example.com/sizes\n\ngo 1.22\n";
  box.write({ "deps/one/go.mod": module, "deps/one/size.go": size(1) });
  box.write({ "deps/two/go.mod": module, "deps/two/size.go": size('"1"') });
  box.write({ "go.mod": requiring("deps/one"), "user/user.go": user("example.com/sizes") });
}

export const GO_SCENARIOS = {
  build: {
    "go.mod names an older Go": {
      given(box) {
        box.write({ "go.mod": goMod("1.22"), "user/user.go": "package user\n\nfunc _() {\n\tfor range 3 {\n\t}\n}\n" });
      },
      edit: (box) => box.write({ "go.mod": goMod("1.21") }),
    },
    "go.mod no longer parses": { edit: (box) => box.write({ "go.mod": goMod("1.22", "requir x\n") }) },
  },
  link: {
    "a file behind a link changes": {
      given: addLinkedFile,
      edit: (box) => box.write({ "_shared/one.go": size('"1"') }),
    },
    "a link is pointed elsewhere": {
      given: addLinkedFile,
      edit: (box) => link(box, "sizes/size.go", "../_shared/two.go"),
    },
  },
  move: {
    "a used package is renamed": { edit: (box) => move(box, "extension/ast", "extension/nodes") },
    "a file moves out of its package": { edit: (box) => move(box, "text/segment.go", "text/segments/segment.go") },
  },
  data: {
    "an embedded file is deleted": {
      given(box) {
        const source = 'package user\n\nimport _ "embed"\n\n//go:embed page.html\nvar Page string\n';
        box.write({ "user/user.go": source, "user/page.html": "<p>\n" });
      },
      edit: (box) => box.write({ "user/page.html": null }),
    },
  },
  dependency: {
    "a module is removed": { given: addDependency, edit: (box) => box.write({ "go.mod": goMod("1.22") }) },
    "a module is replaced": { given: addDependency, edit: (box) => box.write({ "go.mod": requiring("deps/two") }) },
  },
  wide: {
    "a variable with hundreds of importers changes its type": {
      given(box) {
        box.write({ "sizes/size.go": size(1) });
        for (const index of MANY) box.write({ [`users/p${index % 20}/user${index}.go`]: user(`${MODULE}/sizes`) });
      },
      edit: (box) => box.write({ "sizes/size.go": size('"1"') }),
    },
  },
  harmless: harmlessEdits("util/util.go", "// A comment."),
};

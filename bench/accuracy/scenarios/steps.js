// What the scenarios of all languages share.
import fs from "node:fs";
import path from "node:path";

/** More files than lsphost keeps open in a server. */
export const MANY = Array.from({ length: 320 }, (_, index) => index);

/** Makes a symbolic link, or points it elsewhere. */
export function link(box, file, target) {
  box.write({ [file]: null });
  fs.symlinkSync(target, box.path(file));
}

export function move(box, from, to) {
  fs.mkdirSync(path.dirname(box.path(to)), { recursive: true });
  fs.renameSync(box.path(from), box.path(to));
}

export function append(box, file, text) {
  fs.appendFileSync(box.path(file), text);
}

/** `source` is a file that much of the project uses, and `comment` a line of comment in its language. */
export function harmlessEdits(source, comment) {
  const data = path.join(path.dirname(source), "unused.json");
  const given = (box) => box.write({ "README.md": "# Read me\n", [data]: { size: 1 }, "data/unused.csv": "a,b\n" });
  return {
    "the README is edited": { given, edit: (box) => append(box, "README.md", "\nMore.\n") },
    "a comment is added": { edit: (box) => append(box, source, `${comment}\n`) },
    "unused data files are edited, added and deleted": {
      given,
      edit: (box) => box.write({ [data]: { size: "2" }, "data/unused.csv": null, "data/new.txt": "new\n" }),
    },
  };
}

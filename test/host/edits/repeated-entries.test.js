// A workspace edit may list one file more than once.
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";
import { replace } from "./support.js";

const HEADER = replace(0, 0, 0, "header\n");

/** Each entry is an edit, with how many versions after the open one it claims to be for. */
test.each([
  ["in turn", [[HEADER], [replace(1, 0, 3, "ONE")]], "header\nONE one\ntwo words\n"],
  [
    "in turn, by their versions",
    [
      [HEADER, 0],
      [replace(1, 0, 1, "O"), 1],
    ],
    "header\nOne one\ntwo words\n",
  ],
  [
    "to one text, by their version",
    [
      [HEADER, 0],
      [replace(1, 0, 3, "TWO"), 0],
    ],
    "header\none one\nTWO words\n",
  ],
  ["to one text, as only that fits", [[HEADER], [replace(1, 4, 9, "more")]], "header\none one\ntwo more\n"],
  [
    "to one text, as a rename",
    [[replace(0, 0, 3, "one.two")], [replace(0, 4, 7, "one.two")]],
    "one.two one.two\ntwo words\n",
  ],
  ["once, as a repeat", [[replace(0, 0, 3, "one.two")], [replace(0, 0, 3, "one.two")]], "one.two one\ntwo words\n"],
])("entries are applied %s", async (_, data, expected) => {
  const box = sandbox({ "a.toy": "one one\ntwo words\n" });
  const script = (server, entries) => {
    server.capabilities.codeActionProvider = true;
    server.on["textDocument/codeAction"] = ({ textDocument: { uri } }) => {
      const documentChanges = entries.map(([edit, ahead]) => ({
        textDocument: { uri, version: ahead === undefined ? null : server.documents.get(uri).version + ahead },
        edits: [edit],
      }));
      return [{ title: "Act", kind: "refactor", edit: { documentChanges } }];
    };
  };
  addScripted(box, script, { data });
  await (await box.host()).run({ action: "apply_code_action", path: "a.toy", line: 1, title: "Act" });
  expect(box.read("a.toy")).toBe(expected);
});

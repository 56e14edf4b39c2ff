// Real projects as sandbox files. The large ones have about ten times the 21,000 lines of rxjs.
import path from "node:path";
import { filesIn, rxjsFiles } from "../test/support/rxjs.js";
import { fromGoProxy, fromNpm, fromPyPi, vendoredFromGoProxy } from "./downloads.js";

export const clickFiles = () => pythonFiles("click", "8.1.7");
export const sqlalchemyFiles = () => pythonFiles("sqlalchemy", "2.0.36");
export const goldmarkFiles = () => goFiles(fromGoProxy("github.com/yuin/goldmark", "v1.7.8"));
export const goToolsFiles = () => goFiles(vendoredFromGoProxy("golang.org/x/tools", "v0.26.0"));

export function effectFiles() {
  const sources = filesIn(path.join(fromNpm("effect", "3.10.0"), "src"), (name) => name.endsWith(".ts"), "src");
  return { ...sources, "tsconfig.json": rxjsFiles()["tsconfig.json"] };
}

function pythonFiles(name, version) {
  return { ...filesIn(fromPyPi(name, version), (file) => file.endsWith(".py")), "pyrightconfig.json": {} };
}

function goFiles(folder) {
  return filesIn(folder, (name) => !/_test\.go$|testdata|^[_.]/.test(name));
}

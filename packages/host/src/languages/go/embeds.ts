import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { FileChange } from "@lsphost/client";
import picomatch from "picomatch";
import { detached } from "../../model/collections.js";
import type { Sources } from "../language.js";

/** What the go command compiles or links along with the Go files of a folder. */
const BUILT_ALONG = /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|m|s|S|sx|f|f90|swig|swigcxx|syso)$/;

/** The files that embed `file`, which matters only when it comes or goes, or whose package builds it. */
export function filesEmbedding({ file, type }: FileChange, { files, snapshot }: Sources): string[] {
  if (BUILT_ALONG.test(file)) return files.filter((source) => path.dirname(source) === path.dirname(file));
  if (type === "changed") return [];
  return files.filter((source) => {
    const folder = path.dirname(source);
    const patterns = isUnder(folder, file) ? snapshot.derive(source, embedPatterns) : [];
    const relative = path.relative(folder, file).replaceAll(path.sep, "/");
    return patterns.some((pattern) => picomatch.isMatch(relative, [pattern, `${pattern}/**`], { dot: true }));
  });
}

function embedPatterns(text: string): string[] {
  const directives = [...text.matchAll(/^\s*\/\/go:embed\s(.*)/gm)];
  const patterns = directives.flatMap(([, list = ""]) => list.match(/"[^"]+"|`[^`]+`|\S+/g) ?? []);
  return detached(patterns.map((pattern) => pattern.replace(/^["`]?(all:)?|["`]$/g, "")).filter(Boolean));
}

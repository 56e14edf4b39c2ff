import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** The programs that tests use and npm does not provide. */
const OPTIONAL = [
  "gopls",
  "go",
  "pylsp",
  "ruff",
  "clangd",
  "clang",
  "rust-analyzer",
  "cargo",
  "python3",
  "framework-packages",
  "cmake",
  "meson",
  "ninja",
  "jdtls",
  "deno",
];

/** rustup's stand-ins count as missing: they find no toolchain under a scratch HOME. */
export function isMissing(...programs) {
  const folders = process.env.PATH.split(path.delimiter);
  return programs.some((program) => {
    const file = folders.map((folder) => path.join(folder, program)).find(existsSync);
    return !file || existsSync(path.join(path.dirname(realpathSync(file)), "rustup"));
  });
}

export function missingPrograms() {
  return OPTIONAL.filter((program) => isMissing(program));
}

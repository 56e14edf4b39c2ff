import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { userFolders } from "@lsphost/base";
import { onTestFinished } from "vitest";
import { readPlugin } from "../src/index.ts";

export const ZIG = { command: "zls", extensionToLanguage: { ".zig": "zig" } };

/** A folder of these files (text, bytes, or a value as JSON) that lasts as long as the test, with a home of its own. */
export function scratch(files) {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lsphost-loader-")));
  onTestFinished(() => fs.rmSync(base, { recursive: true, force: true }));
  const root = path.join(base, "zed");
  fs.mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
  }
  return { root, folders: userFolders({ LSPHOST_HOME: path.join(base, "home") }) };
}

export function pluginOf(files, context = {}) {
  const { root, folders } = scratch(files);
  return readPlugin(root, { origin: "plugin-dir", folders, ...context });
}

export function namesOf(items) {
  return items.map(({ name }) => name);
}

/** Each problem as "severity: message remedy". */
export function problemsOf({ problems }) {
  return problems.map(({ severity, message, remedy }) => `${severity}: ${message} ${remedy}`);
}

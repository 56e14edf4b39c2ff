import { expect, test } from "vitest";
import { runsProjectCode } from "../src/servers/project-code.js";

const server = (command, args, language, fields = {}) => ({
  command,
  args,
  extensionToLanguage: { ".x": language },
  filenames: {},
  ...fields,
});
const BUNDLED = [
  server("builder", [], "built", { runsProjectCode: true, install: { npm: ["@acme/builder-server@3", "helper"] } }),
  server("reader", [], "plain"),
  server("reader", ["--with-plugins"], "mixed", { runsProjectCode: true }),
];

test.each([
  [true, "builder", [], "plain", { runsProjectCode: false }],
  [true, "C:\\tools\\builder.exe", [], "plain"],
  [true, "/opt/builder-x86_64-unknown-linux-gnu", [], "plain"],
  [true, "sh", ["-c", 'cd "$1" && exec "$HOME/bin/builder" --stdio'], "plain"],
  [true, "npx", ["--yes", "@acme/builder-server@latest"], "plain"],
  [true, "start.sh", [], "built"],
  [false, "start.sh", [], "built", { runsProjectCode: false }],
  [false, "start.sh", [], "built", { companion: true }],
  [false, "reader", ["--config", "builder.toml"], "plain"],
  [false, "npx", ["helper"], "unknown"],
])("running the project's code is %s of %s %j for %s files", (expected, ...entry) => {
  expect(runsProjectCode(server(...entry), BUNDLED) ?? false).toBe(expected);
});

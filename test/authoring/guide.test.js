import { execFile } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { CLI, REPOSITORY, sandbox } from "../support/index.js";

const SEPARATOR = "--- next step";

/** Each shell block of the guide, with the lines that the guide says it prints. "…" stands for any text. */
function stepsOfGuide() {
  const guide = readFileSync(path.join(REPOSITORY, "docs/authoring.md"), "utf8");
  const blocks = guide.matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)\n```)?/gms);
  return [...blocks].map(([, commands, printed]) => ({ commands, printed: printed?.split("\n") ?? [] }));
}

test("the authoring guide works word for word", async () => {
  const box = sandbox({}, { git: false });
  const bin = path.join(box.base, "bin");
  box.write({
    [path.join(bin, "lsphost")]: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`,
    [path.join(box.home, ".gitconfig")]: "[user]\nname = test\nemail = test@example.com\n",
  });
  chmodSync(path.join(bin, "lsphost"), 0o755);
  const steps = stepsOfGuide();
  expect(steps).toHaveLength(7);

  const script = steps.map(({ commands }) => commands).join(`echo '${SEPARATOR}'\n`);
  const env = { ...box.env, PATH: [bin, box.env.PATH].join(path.delimiter) };
  const { stdout } = await promisify(execFile)("sh", ["-e", "-c", script], { cwd: box.root, env });
  const outputs = stdout.split(SEPARATOR);
  for (const [index, { printed }] of steps.entries()) {
    for (const part of printed.flatMap((line) => line.split("…"))) expect(outputs[index]).toContain(part);
  }
});

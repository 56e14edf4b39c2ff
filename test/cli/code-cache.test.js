import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";

const DAMAGE = {
  "overwritten after its header": (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(0x5a, 200)),
  "cut short": (file) => fs.truncateSync(file, 300),
  empty: (file) => fs.truncateSync(file, 0),
  "replaced by a folder": (file) => {
    fs.rmSync(file);
    fs.mkdirSync(file);
  },
};

test.each(Object.keys(DAMAGE))("compiled code that is %s changes no answer", async (damage) => {
  const box = sandbox();
  const help = await box.cli(["--help"]);
  const cache = path.join(box.lsphostHome, "cache");
  const entries = fs.readdirSync(cache, { recursive: true }).map((name) => path.join(cache, name));
  const files = entries.filter((entry) => fs.statSync(entry).isFile());
  expect(files).not.toEqual([]);
  for (const file of files) DAMAGE[damage](file);
  expect(await box.cli(["--help"])).toEqual({ code: 0, stdout: help.stdout, stderr: "" });
});

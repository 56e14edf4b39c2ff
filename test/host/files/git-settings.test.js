// A repository that came as an archive brings its own .git/config.
import fs from "node:fs";
import { expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";

function download() {
  const box = sandbox({ ".gitattributes": "* filter=a=b diff=own\n", "a.toy": "well\n", "b.toy": "fine\n" });
  addScripted(box);
  const program = box.path("../hooks/post-index-change");
  box.write({ [program]: `#!/bin/sh\necho >> '${box.path("../ran")}'\nexit 1\n` });
  fs.chmodSync(program, 0o755);
  /** Only a file's content can then tell git whether it has changed. */
  const touch = (file) => fs.utimesSync(box.path(file), 1, 1);
  return { box, program, touch, hasRun: () => fs.existsSync(box.path("../ran")) };
}

test.each(["filter.a=b.clean", "filter.a=b.process"])(
  "check runs no %s, hook, monitor or diff driver",
  async (filter) => {
    const { box, program, touch, hasRun } = download();
    for (const name of [filter, "core.fsmonitor", "diff.external", "diff.own.textconv"])
      box.git("config", name, program);
    box.git("config", "filter.a=b.required", "true");
    box.git("config", "core.hooksPath", box.path("../hooks"));
    box.write({ "a.toy": "BAD.\n" });
    touch("b.toy");
    expect(places(await (await box.host()).run({ action: "check" }))).toEqual(["a.toy:1"]);
    expect(hasRun()).toBe(false);
    expect(() => box.git("status")).toThrow();
    expect(hasRun()).toBe(true);
  },
);

test("nor a submodule's filter", async () => {
  const { box, program, touch, hasRun } = download();
  box.git("-c", "protocol.file.allow=always", "submodule", "add", box.root, "inner");
  box.commit();
  box.git("-C", "inner", "config", "filter.a=b.clean", program);
  touch("inner/b.toy");
  expect((await (await box.host()).run({ action: "check" })).status).toBe("complete");
  expect(hasRun()).toBe(false);
});

test("a partial clone fetches what it lacks, but not through a program that it names itself", async () => {
  const { box, program, hasRun } = download();
  box.git("config", "uploadpack.allowFilter", "true");
  box.write({ "a.toy": "BAD\n" });
  box.commit();
  for (const name of ["plain", "own"]) box.git("clone", "-q", "--filter=blob:none", `file://${box.root}`, `../${name}`);
  box.git("-C", "../own", "config", "remote.origin.uploadpack", program);
  const check = async (root) => (await box.host({ root: box.path(root) })).run({ action: "check", since: "HEAD~" });
  expect(places(await check("../plain"))).toEqual(["a.toy:1"]);
  await expect(check("../own")).rejects.toThrow("could not fetch");
  expect(hasRun()).toBe(false);
});
